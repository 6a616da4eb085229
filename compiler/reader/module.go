package reader

import (
	"slices"
	"strconv"

	"wavebolt/compiler/ir"
)

// moduleState is what waits for the end of the text.
type moduleState struct {
	symbols      table[symbol]
	symbolUses   []symbolUse
	nextSymbol   uint64 // the number of the next unnamed one
	aliasTargets []aliasTarget
	lateAlias    bool // one was used before its definition
	damaged      bool // a definition was lost to an error, so undefined names are not reported

	groups    table[ir.Attrs]
	groupUses []groupUse
	nodes     table[node]
	nodeUses  []nodeUse

	// Storage for the function or call being read.
	attrs     ir.Attrs
	groupRefs []int32
	argAttrs  []ir.ParamAttrs
}

const definitionWords = "define declare attributes target source_filename module"

func (p *parser) definitions() {
	for p.tok != tokEnd {
		p.statement, p.loc, p.exotic = p.cursor, ir.Loc(p.line), ir.Void
		p.body, p.fn = &p.m.Inits, nil
		switch {
		case p.word == "define" || p.word == "declare":
			p.function()
		case p.word == "attributes":
			p.attributeGroup()
		case p.tok == tokMetadata:
			p.metadataDefinition()
		case p.tok == tokGlobal:
			p.global()
		case p.tok == tokLocal:
			p.typeDefinition()
		default:
			p.directive()
		}
	}
}

func (p *parser) atDefinition() bool {
	switch p.tok {
	case tokWord:
		return p.word == "define" || p.word == "declare" || p.word == "attributes" || p.word == "target"
	case tokGlobal, tokMetadata, tokComdat:
		return p.peek().tok == '='
	case tokLocal:
		here := p.cursor
		p.next()
		isType := p.accept('=') && p.word == "type"
		p.cursor = here
		return isType
	}
	return false
}

// directive reads the top-level lines that define nothing in the code.
func (p *parser) directive() {
	line := p.line
	switch {
	case p.acceptWord("target"):
		if p.acceptWord("datalayout") {
			p.m.DataLayout, p.m.DataLayoutLine = p.assignedString(), line
		} else {
			p.expectWord("triple")
			p.m.Triple, p.m.TripleLine = p.assignedString(), line
		}
	case p.acceptWord("source_filename"):
		p.m.SourceName = p.assignedString()
	case p.acceptWord("module"):
		p.expectWord("asm")
		if p.take(tokString, "the assembly, in quotes") != "" && p.m.AsmLine == 0 {
			p.m.AsmLine = line
		}
	case p.accept(tokComdat):
		p.expect('=')
		p.expectWord("comdat")
		p.take(tokWord, "a selection kind such as 'any'")
	case p.word == "uselistorder" || p.word == "uselistorder_bb":
		p.skipUseListOrder()
	case p.acceptWord("deplibs"):
		p.expect('=')
		p.skipGroup()
	case p.accept('^'): // an entry of a summary for link-time optimisation
		p.take(tokInteger, "a number")
		p.expect('=')
		if p.take(tokLabel, "a kind of summary"); !p.accept(tokInteger) {
			p.skipParentheses()
		}
	case p.tok == tokLabel || opcodeOf(p.word) != ir.OpInvalid:
		p.outsideFunction(p.start)
	default:
		p.expectedOneOf("a definition such as 'define' or 'declare'", definitionWords)
	}
}

func (p *parser) outsideFunction(at int) {
	p.failAt(at, "put it between 'define amdgpu_kernel void @name() {' and '}'", "this instruction is outside any function")
}

func (p *parser) assignedString() string {
	p.expect('=')
	return p.take(tokString, "a string")
}

const linkageWords = "private internal external weak linkonce_odr common hidden protected dso_local"

// linkage reads the keywords that any symbol may start with. It reports whether they declare it external.
func (p *parser) linkage(s *ir.Symbol) (declared bool) {
	for ; ; p.next() {
		switch p.word {
		case "external":
			declared = true
		case "extern_weak":
			s.Linkage, declared = ir.ExternWeak, true
		case "private":
			s.Linkage = ir.PrivateLinkage
		case "internal":
			s.Linkage = ir.Internal
		case "weak":
			s.Linkage = ir.Weak
		case "weak_odr":
			s.Linkage = ir.WeakODR
		case "linkonce":
			s.Linkage = ir.LinkOnce
		case "linkonce_odr":
			s.Linkage = ir.LinkOnceODR
		case "common":
			s.Linkage = ir.Common
		case "appending":
			s.Linkage = ir.Appending
		case "available_externally":
			s.Linkage = ir.AvailableExternally
		case "hidden":
			s.Visibility = ir.Hidden
		case "protected":
			s.Visibility = ir.Protected
		case "dso_local":
			s.DSOLocal = true
		case "default", "dso_preemptable", "dllimport", "dllexport":
		default:
			return declared
		}
	}
}

// placement reads one of the clauses that functions and variables share, if one is next.
func (p *parser) placement(s *ir.Symbol) bool {
	switch {
	case p.acceptWord("section"):
		s.Section = p.take(tokString, "the section's name, in quotes")
	case p.acceptWord("align"):
		s.Align = p.alignment()
	case p.acceptWord("comdat"):
		if s.Comdat = s.Name; p.accept('(') {
			s.Comdat = p.take(tokComdat, "a comdat's name")
			p.expect(')')
		}
	case p.acceptWord("partition"), p.acceptWord("code_model"), p.acceptWord("gc"):
		p.take(tokString, "a string")
	default:
		return false
	}
	return true
}

func (p *parser) skipUnnamedAddr() {
	if p.word == "unnamed_addr" || p.word == "local_unnamed_addr" {
		p.next()
	}
}

// symbolName consumes the name that a definition gives, and returns its key among the symbols.
func (p *parser) symbolName(s *ir.Symbol) string {
	key := p.take(tokGlobal, "a name that starts with '@'")
	if key == "" {
		key = strconv.FormatUint(p.nextSymbol, 10)
	}
	s.Name, s.Unnamed = key, isNumber(key)
	if s.Unnamed {
		n, _ := decimal(key)
		p.nextSymbol = n + 1
	} else if len(key) > 2 && key[0] == '"' && isNumber(key[1:len(key)-1]) {
		s.Name = key[1 : len(key)-1]
	}
	return key
}

// global reads a variable, an alias or an ifunc.
func (p *parser) global() {
	v := &ir.Variable{Symbol: ir.Symbol{Line: p.line}}
	at := p.start
	key := p.symbolName(&v.Symbol)
	p.expect('=')
	declared := p.linkage(&v.Symbol)
	if p.acceptWord("thread_local") && p.tok == '(' {
		p.skipGroup()
	}
	p.skipUnnamedAddr()
	if p.word == "alias" || p.word == "ifunc" {
		p.alias(v.Symbol, key, at)
	} else {
		p.variable(v, key, at, declared)
	}
	for p.accept(',') {
		if p.tok == tokMetadata {
			p.attachment(ir.None)
		} else if !p.placement(&v.Symbol) {
			p.sanitizerClause()
		}
	}
	p.attrs, p.groupRefs = p.attrs[:0], p.groupRefs[:0]
	p.functionAttrs()
}

func (p *parser) sanitizerClause() {
	switch p.word {
	case "no_sanitize_address", "no_sanitize_hwaddress", "sanitize_address_dyninit", "sanitize_memtag":
		p.next()
	default:
		p.expectedOneOf("a property such as 'align 4'", "align section comdat")
	}
}

func (p *parser) variable(v *ir.Variable, key string, at int, declared bool) {
	space := p.optionalSpace()
	v.Space = ir.Space(min(space, ir.MaxTypeField))
	v.ExternallyInitialized = p.acceptWord("externally_initialized")
	if v.Constant = p.acceptWord("constant"); !v.Constant && !p.acceptWord("global") {
		p.expectedOneOf("'global' or 'constant'", "global constant addrspace unnamed_addr "+linkageWords)
	}
	p.defineSymbol(key, at, ir.OpGlobal, len(p.m.Globals), p.pointerTo(space))
	p.m.Globals = append(p.m.Globals, v)
	if v.Type = p.valueType(); declared {
		return
	}
	if p.tok == ',' || p.tok == tokEnd || p.startsLine() && p.atDefinition() {
		p.failAt(p.prevEnd, "add 'poison' or 'zeroinitializer', or declare it 'external'", "the variable has no initial value")
	}
	v.Init = p.value(v.Type)
}

// function reads a declaration or a definition.
func (p *parser) function() {
	fn, isDefinition, errors := &ir.Func{}, p.word == "define", p.errors
	fn.Line, fn.EndLine = p.line, p.line
	p.beginFunction(fn)
	for p.next(); p.tok == tokMetadata; {
		p.attachment(ir.None)
	}
	p.linkage(&fn.Symbol)
	fn.Conv = p.convention()
	fn.ResultAttrs = p.paramAttrs().ParamAttrs
	if p.tok == tokGlobal {
		p.unexpected("the type of the result", "write 'void' if there is none")
	}
	fn.Result = p.parseType()
	at := p.start
	key := p.symbolName(&fn.Symbol)
	p.parameters(fn)
	p.skipUnnamedAddr()
	t := p.pointerTo(p.optionalSpace())
	p.functionClauses(fn, isDefinition)
	if isIntrinsic(key) && isDefinition {
		p.failAt(at, "rename it", "names that start with 'llvm.' are kept for intrinsics, which have no body")
	}
	if isIntrinsic(key) && p.symbol(key).intrinsic != nil {
		return
	}
	if fn.IsKernel() && fn.Result != ir.Void {
		p.report(at, "store the result through a pointer parameter", "a kernel returns 'void', not %s", p.show(fn.Result))
	}
	fn.Params, fn.Attrs = slices.Clone(p.params), append(ir.Attrs(nil), p.attrs...)
	p.addFunction(fn, key, at, t)
	for _, group := range p.groupRefs {
		p.groupUses = append(p.groupUses, groupUse{fn, -1, group})
	}
	if isDefinition {
		if p.tok != '{' {
			p.expectedOneOf("'{'", commonFunctionAttrs)
		}
		p.next()
		p.body = &p.work
		p.functionBody(errors)
	}
}

func (p *parser) addFunction(fn *ir.Func, key string, at int, t ir.Type) {
	fn.Index = len(p.m.Funcs)
	p.defineSymbol(key, at, ir.OpFunc, fn.Index, t)
	p.m.Funcs = append(p.m.Funcs, fn)
}

func (p *parser) beginFunction(fn *ir.Func) {
	p.work.Reset()
	p.locals.reset()
	p.fn, p.block, p.nextNumber, p.hasForward, p.excused = fn, ir.NoBlock, 0, false, false
	p.params, p.hoisted, p.edges, p.phis, p.phiLabels = p.params[:0], p.hoisted[:0], p.edges[:0], p.phis[:0], p.phiLabels[:0]
}

func (p *parser) parameters(fn *ir.Func) {
	p.expect('(')
	for first := true; p.more(first, ')'); first = false {
		if fn.Variadic = p.accept(tokEllipsis); fn.Variadic {
			p.expect(')')
			return
		}
		param := ir.Param{Line: p.line}
		param.Type = p.valueType()
		attrs := p.paramAttrs()
		param.Attrs = attrs.ParamAttrs
		at, name := p.start, ""
		if p.tok == tokLocal {
			name = p.text
			p.next()
		} else if p.tok == tokWord {
			p.unexpected("a parameter's name", "a name starts with '%'")
		}
		if !isNumber(name) {
			param.Name = name
		}
		v := p.work.NewValue(ir.Inst{Op: ir.OpParam, Type: param.Type, Loc: ir.Loc(param.Line), Block: ir.NoBlock, Imm: uint64(len(p.params))})
		p.defineLocal(p.declareLocal(name, at), param.Type, int32(v), at)
		p.addRange(v, attrs.bounds)
		p.params = append(p.params, param)
	}
}

// functionClauses reads what follows the parameters.
func (p *parser) functionClauses(fn *ir.Func, isDefinition bool) {
	p.attrs, p.groupRefs = p.attrs[:0], p.groupRefs[:0]
	for before := -1; before != p.start; {
		before = p.start
		switch {
		case p.placement(&fn.Symbol):
		case p.acceptWord("prefix"), p.acceptWord("prologue"), p.acceptWord("personality"):
			p.typedValue()
		case p.tok == tokMetadata && isDefinition:
			p.attachment(ir.None)
		default:
			p.functionAttrs()
		}
	}
	if align, ok := p.attrs.Get("align"); ok {
		if fn.Align, _ = decimal(align); fn.Align&(fn.Align-1) != 0 || fn.Align > 1<<32 {
			p.failAt(p.statement.start, "", "an alignment is a power of two, up to 2^32")
		}
	}
}

func (p *parser) finishModule() {
	p.statement, p.fn = cursor{start: -1}, nil
	p.resolveSymbols()
	p.checkTypes()
	if p.errors == 0 && !p.lateAlias {
		p.applyGroups()
		p.applyMetadata()
	}
}
