module wavebolt

go 1.26
