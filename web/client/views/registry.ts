// The views and commands of the playground; see extension.ts. This file is part of the first page's
// script, so it reaches the code of each with import().

import type { Command, ViewEntry } from "../extension";
import type { Pane } from "../pane";
import type { Workbench } from "../workbench";

export const views: ViewEntry[] = [];

export const paneCommands: Command<Pane>[] = [];

export const sourceCommands: Command<void>[] = [];

/** Sets up what needs no opening. It is called once, before the first pane is added. */
export function install(_workbench: Workbench): void {}
