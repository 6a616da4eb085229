.PHONY: build run test bench generate lint

build:
	go build -o wavebolt ./cmd/wavebolt

run:
	go run ./cmd/wavebolt serve

test:
	go test ./...

# Needs llc-22 on the PATH for the columns that compare with it.
bench:
	go run ./bench

# The targets below need Node.js, and lint needs golangci-lint.
node_modules: package-lock.json
	npm ci
	touch $@

generate: node_modules
	npm run build
	go generate ./templates

lint: node_modules
	golangci-lint run ./...
	npm run lint
	npm run types
