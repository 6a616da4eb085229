.PHONY: build run test bench generate lint

build:
	CGO_ENABLED=0 go build -o wavebolt ./cmd/wavebolt

run:
	go run ./cmd/wavebolt serve

test:
	go test ./...

# Rows that need llc-22, clang-22, Chromium or ../shared are skipped without them.
bench: build
	go test ./bench -run '^$$' -bench .
	go test ./web -run '^$$' -bench 'HTTP|Socket$$|Keystroke|Script'
	if [ -x ../shared/score ]; then ../shared/score ./wavebolt speed quality checks | grep -E '^(speed|quality|checks):'; fi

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
