package web

import (
	"context"
	jsonv1 "encoding/json"
	"encoding/json/v2"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"path"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"medtolk/internal/fault"
	"medtolk/internal/store"
	"medtolk/text"
)

// The limits of a JSON request, in bytes. The larger holds a list of all a terminology's ids, or two minutes of speech.
const maxBodySize, maxLargeBodySize = 1 << 20, 16 << 20

// longestWait is how long a request waits for news. Proxies give up after 30 seconds or more.
const longestWait = 25 * time.Second

// anyone is the role of a route that needs no account.
const anyone store.Role = ""

type api struct {
	*Site
	huma  huma.API
	store *store.Store
}

func newAPI(s *Site, mux *http.ServeMux) *api {
	config := huma.DefaultConfig("medtolk", "1")
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/api/openapi", "", "", nil
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		if pkg := path.Base(t.PkgPath()); t.Name() != "" && pkg != "web" && pkg != "store" && pkg != "v2" {
			return text.Capitalize(pkg) + t.Name()
		}
		return huma.DefaultSchemaNamer(t, hint)
	})
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer", Description: "From POST /api/session, or medtolk users token."}}
	format := huma.Format{Unmarshal: jsonv1.Unmarshal, Marshal: func(w io.Writer, v any) error {
		return json.MarshalWrite(w, v, jsonv1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))
	}}
	config.Formats = map[string]huma.Format{"application/json": format, "json": format}
	return &api{s, humago.New(mux, config), s.Workbench.Store}
}

// A call is a request whose user has the route's role, with what its path names.
type call struct {
	context.Context
	w          http.ResponseWriter
	r          *http.Request
	user       store.User
	project    *store.Project
	collection store.Collection
}

type callKey struct{}

// number returns a part of the path. What is no number is nothing's id.
func (c *call) number(name string) int64 {
	n, _ := strconv.ParseInt(c.r.PathValue(name), 10, 64)
	return n
}

func (c *call) code() string {
	return strings.ToValidUTF8(strings.ReplaceAll(c.r.PathValue("id"), "\x00", ""), "")
}

func (a *api) begin(c *call, role store.Role) (err error) {
	if role != anyone {
		if c.user, err = a.userOf(c.r); err == nil && !c.user.Role.Covers(role) {
			err = fault.Forbidden.Errorf("this needs the role %s, and yours is %s", role, c.user.Role)
		}
	}
	if err == nil && c.r.PathValue("project") != "" {
		c.project = new(store.Project)
		*c.project, err = a.store.Project(c, c.number("project"))
	}
	if err == nil && c.r.PathValue("collection") != "" {
		c.collection, err = a.store.Collection(c, c.number("collection"))
	}
	return err
}

var statuses = map[fault.Kind]int{
	fault.Invalid: http.StatusUnprocessableEntity, fault.NotFound: http.StatusNotFound, fault.Conflict: http.StatusConflict, fault.Unauthenticated: http.StatusUnauthorized,
	fault.Forbidden: http.StatusForbidden, fault.TooMany: http.StatusTooManyRequests, fault.TooLarge: http.StatusRequestEntityTooLarge,
}

// problem shows a user their own faults, and the operator all others.
func (c *call) problem(err error) huma.StatusError {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		err = fault.TooLarge.Errorf("the file is over the limit of %d MiB", tooLarge.Limit>>20)
	}
	if own, ok := errors.AsType[*fault.Error](err); ok {
		return huma.NewError(statuses[own.Kind], own.Message)
	}
	if c.Err() == nil {
		slog.Error("a request failed", "route", c.r.Pattern, "error", err)
	}
	return huma.NewError(http.StatusServiceUnavailable, fault.Explain(err))
}

var pathPart = regexp.MustCompile(`\{(\w+)\}`)

// A route is a method and a path below /api, who may use it, and what it does.
type route struct {
	role             store.Role
	pattern, summary string
}

type option func(*huma.Operation)

func largeBody(o *huma.Operation) { o.MaxBodyBytes = maxLargeBodySize }

func (a *api) register[In, Out any](r route, run func(*call, *In) (*Out, error), options []option) {
	method, where, _ := strings.Cut(r.pattern, " ")
	operation := huma.Operation{
		Method: method, Path: "/api" + where, Summary: r.summary, OperationID: huma.GenerateOperationID(method, where, new(Out)),
		MaxBodyBytes: maxBodySize, BodyReadTimeout: 30 * time.Second,
	}
	if r.role != anyone {
		operation.Description, operation.Security = "Needs the role "+string(r.role)+", or a higher one.", []map[string][]string{{"token": {}}}
	}
	for _, part := range pathPart.FindAllStringSubmatch(where, -1) {
		operation.Parameters = append(operation.Parameters, &huma.Param{Name: part[1], In: "path", Required: true, Schema: &huma.Schema{Type: "string"}})
	}
	operation.Middlewares = huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) { // before the body is read
		c := &call{Context: ctx.Context()}
		c.r, c.w = humago.Unwrap(ctx)
		if err := a.begin(c, r.role); err != nil {
			problem := c.problem(err)
			_ = huma.WriteErr(a.huma, ctx, problem.GetStatus(), problem.Error()) // fails only if the client has gone
			return
		}
		next(huma.WithValue(ctx, callKey{}, c))
	}}
	for _, set := range options {
		set(&operation)
	}
	huma.Register(a.huma, operation, func(ctx context.Context, in *In) (*Out, error) {
		c := ctx.Value(callKey{}).(*call)
		_ = http.NewResponseController(c.w).SetReadDeadline(time.Time{}) // the body's deadline would cancel a long answer
		out, err := run(c, in)
		if err != nil {
			return nil, c.problem(err)
		}
		return out, nil
	})
}

type body[T any] struct{ Body T }

// nothing is the query of a route that takes none, and the answer of one that has nothing to say.
type nothing struct{}

// ask adds a route whose input is the URL's query.
func (a *api) ask[Query, Answer any](role store.Role, pattern, summary string, run func(*call, Query) (Answer, error), options ...option) {
	a.register(route{role, pattern, summary}, func(c *call, query *Query) (*body[Answer], error) {
		answer, err := run(c, *query)
		return &body[Answer]{answer}, err
	}, options)
}

// send adds a route whose input is a JSON body.
func (a *api) send[Request, Answer any](role store.Role, pattern, summary string, run func(*call, Request) (Answer, error), options ...option) {
	a.register(route{role, pattern, summary}, func(c *call, in *body[Request]) (*body[Answer], error) {
		answer, err := run(c, in.Body)
		return &body[Answer]{answer}, err
	}, options)
}

// serve adds a route that answers with a file.
func (a *api) serve[In any](role store.Role, pattern, summary string, run func(*call, *In) (mediaType string, content io.ReadSeeker, err error)) {
	a.register(route{role, pattern, summary}, func(c *call, in *In) (*huma.StreamResponse, error) {
		mediaType, content, err := run(c, in)
		return &huma.StreamResponse{Body: func(huma.Context) {
			c.w.Header().Set("Content-Type", mediaType)
			http.ServeContent(c.w, c.r, "", time.Time{}, content)
		}}, err
	}, nil)
}
