// What an embedded pane and the page around it tell each other.

export type FromPane = { wavebolt: "ready" } | { wavebolt: "height"; height: number };

export interface ToPane {
  wavebolt: "source";
  source: string;
  targets: string[];
  flags: string;
}
