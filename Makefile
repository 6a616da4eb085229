.PHONY: profile build run site dist test bench generate lint

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
STAMP = -X wavebolt/sessions.version=$(VERSION)
SYSTEMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

build:
	CGO_ENABLED=0 go build -ldflags '$(STAMP)' -o wavebolt ./cmd/wavebolt

run: build
	./wavebolt serve

site:
	rm -rf site
	go run -ldflags '$(STAMP)' ./cmd/site site

dist: site
	rm -rf dist
	mkdir dist
	tar -czf dist/wavebolt-$(VERSION)-site.tar.gz site
	set -e; for system in $(SYSTEMS); do \
	  name=wavebolt-$(VERSION)-$$system; mkdir dist/$$name; \
	  CGO_ENABLED=0 GOOS=$${system%-*} GOARCH=$${system#*-} go build -trimpath -ldflags '-s -w $(STAMP)' -o dist/$$name/ ./cmd/wavebolt; \
	  cp -R README.md CHANGELOG.md docs static/dist/licences.txt dist/$$name; \
	  (cd dist; case $$system in windows-*) zip -qr $$name.zip $$name;; *) tar -czf $$name.tar.gz $$name;; esac; rm -r $$name); \
	done
	cd dist && shasum -a 256 wavebolt-* > SHA256SUMS

# The profile would have every package compiled a second time.
test:
	GOFLAGS="$$(go env GOFLAGS) -pgo=off" go test $(TESTFLAGS) ./...

# Rows that need llc-22, clang-22, Chromium, GNU time or ../shared are skipped without them.
bench: build
	go test ./bench -run '^$$' -bench 'CommandLine|RealPrograms|PeakMemory|Scaling|Executed' -benchtime 1x
	go test ./bench ./sessions/explain ./web -p 1 -run '^$$' -bench 'GoAPI|Emulator|Views|HTTP|Socket$$|Script'
	go test ./sessions/host ./sessions/toolchain -p 1 -run '^$$' -bench 'Edit|OpenCL|ByHand'
	GOFLAGS=-pgo=off go test ./web -run '^$$' -bench RealEdit -benchtime 200x # the server is built as the test is, whose compile it is held against
	go test ./targets/internal/gcn/emu -run '^$$' -bench Run
	go test ./web -run '^$$' -bench 'Keystroke|StaticSite' -benchtime 100x
	if [ -x ../shared/score ]; then ../shared/score ./wavebolt speed quality checks | grep -E '^(speed|quality|checks):'; fi

# Go optimises the binary by this profile. Renew it after large changes to the compiler.
profile:
	GODEBUG=asyncpreemptoff=1 go test ./bench -trimpath -o /dev/null -run '^$$' -bench 'GoAPI/(real|largest)' -benchtime 4s -cpuprofile cmd/wavebolt/default.pgo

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
