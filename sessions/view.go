package sessions

import (
	"context"
	"encoding/json"
	"slices"
)

// View is the server's half of one of the page's views. The page calls it by name over the socket.
type View struct {
	Name string

	// Answer returns a value for the page, which gets it as JSON, or an error whose text the user sees.
	// It runs on the pool, under the limits of a compile, and must return soon after ctx ends:
	// at the time limit, at the next edit, or when the page no longer wants the answer.
	Answer func(ctx context.Context, q *Question) (any, error)
}

// Question is what a View is asked.
type Question struct {
	*Document                 // the current text, whose parse the panes share; it may have errors
	Target    Target          // of the pane that asks
	Args      json.RawMessage // from the page, and so from anyone
}

func (l *Live) ask(a *ask) {
	view, err := l.admit(a)
	if err != nil {
		l.answer(l.revision, a.ID, nil, err)
		return
	}
	ctx, cancel := context.WithCancel(l.revision)
	l.questions.Store(a.ID, cancel)
	question := &Question{l.text, a.Pane, a.Args}
	l.work.Go(func() {
		defer func() {
			cancel()
			l.questions.Delete(a.ID)
			<-l.asking
		}()
		var result json.RawMessage
		err := l.client.Do(ctx, func(ctx context.Context) (err error) {
			result, err = view.answer(ctx, question)
			return err
		})
		if err == nil {
			err = l.client.Hold(len(result), func() { l.answer(ctx, a.ID, result, nil) })
		}
		if err != nil {
			l.answer(ctx, a.ID, nil, err)
		}
	})
}

func (l *Live) admit(a *ask) (*View, error) {
	if err := l.client.CountCompile(); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(l.views, func(v View) bool { return v.Name == a.View })
	if i < 0 {
		return nil, Refuse(NotFound, "there is no view named %.40q", a.View)
	}
	if l.text == nil {
		return nil, errNoText()
	}
	select {
	case l.asking <- struct{}{}:
		return &l.views[i], nil
	default:
		return nil, Refuse(TooMany, "the page is past the limit of %d unanswered requests", MaxQuestions)
	}
}

func (v *View) answer(ctx context.Context, q *Question) (json.RawMessage, error) {
	value, err := v.Answer(ctx, q)
	if err != nil {
		return nil, Refuse(Invalid, "%v", err)
	}
	result, err := json.Marshal(value)
	if len(result) > MaxAssemblyBytes {
		return nil, Refuse(TooLarge, "the answer is larger than the limit of %d MiB", MaxAssemblyBytes>>20)
	}
	return result, err
}

func (l *Live) answer(ctx context.Context, id int, result json.RawMessage, err error) {
	a := &answer{ID: id, Result: result}
	if err != nil {
		a = &answer{ID: id, Error: l.client.engine.Explain(err).Message}
	}
	l.send(ctx, func() reply { return reply{Answer: a} })
}
