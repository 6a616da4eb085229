module wavebolt

go 1.26

require lukechampine.com/uint128 v1.3.0
