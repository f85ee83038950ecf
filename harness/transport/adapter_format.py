"""An adapter file, key by key. The JSON Schema for editors is made from this."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, create_model

from harness.contract.protocol import SUPPORTED, Supported
from harness.parsing.key_types import TEXT_SCHEMA, Data, Many, Seconds, Section, Text, Time, Version, one_of

MAX_CONCURRENCY = 1024
PARTS_OF_MEMBERS = ("sharing", "ownership")

# Unlike Text, it may be empty.
_AnyText = Annotated[str, WithJsonSchema(TEXT_SCHEMA)]
_OR_VARIABLE = WithJsonSchema({"type": ["number", "string"]})


_OwnFields = Annotated[
    Many[Text],
    Field(
        description="Fields that only look like a sign of failure or of a further page. '@' is a reply of plain text."
    ),
]


class HitPaths(Section):
    text: Text = Field(description="The memory's text.")
    id: Text | None = Field(None, description="The system's id, which traces the hit to the write that saved it.")
    at: Text | None = Field(None, description="The system's own event time, never an echo of stored metadata.")
    entity: Text | None = Field(None, description="Whom it is about, by the system's own field.")
    source: Text | None = Field(None, description="What it cites.")
    superseded: Text | None = Field(
        None,
        description="True, or the time (ISO 8601 or Unix) from which the hit no longer holds. `current` ignores such "
        "a hit, and other checks see it.",
    )


class ReadPaths(Section):
    """JMESPath for each field of a probe's reply."""

    answer: Text | None = Field(
        None,
        description="The prose. An empty one shows no absence. If it means that nothing was found, add || 'Nothing "
        "found.'",
    )
    hits: Text | None = Field(None, description="The list of hits, best first.")
    hit: HitPaths | None = Field(
        None, description="Applied to each item of `hits`. Without it, whatever `hits` names is read as text."
    )
    order: Text | None = Field(None, description="The order of events, if the system states one.")
    entity: Text | None = Field(None, description="Whom the reply is about, if the system states it.")
    outcome: Text | None = Field(None, description="answer, no-answer or escalation.")
    citations: Text | None = Field(None, description="The sources that the reply cites.")
    route: Text | None = Field(None, description="How the system routed the prompt, as a mapping.")
    tokens: Text | None = Field(None, description="The reply's size in tokens. By default the hits' bytes are counted.")
    providerFailures: Text | None = Field(
        None,
        description="How many of the system's sources failed. Any makes the scenario unknown, unless it checks this.",
    )
    deduplicated: Text | None = Field(None, description="How many repeats the system merged.")
    trace: Text | None = Field(None, description="Any data, which the results keep as it is.")


class PagesSpec(Section):
    """How to get from one page to the next. The request can name {{page}}, from 1, and {{offset}}."""

    has_more: Text = Field(
        alias="while",
        description="A further page is asked for while this JMESPath is true, up to 1,000 pages. A probe stops once "
        "it has `limit` hits. Links are not followed.",
    )
    save: dict[str, Text] = Field(
        default_factory=dict, description="A name for the next page's request, and its JMESPath."
    )


class HttpSpec(Section):
    request: Text | None = Field(
        None, examples=["POST /spaces/{{space}}/notes"], description="A method, and a path below `url`."
    )
    query: dict[str, Data] | None = Field(
        None, description="The query's parameters. A list repeats its key, and a mapping is sent as JSON."
    )
    headers: dict[str, _AnyText] | None = Field(None, description="Headers for this request alone.")
    body: Data = Field(None, alias="json", description="A body that is sent as JSON.")
    form: dict[str, Data] | None = Field(None, description="A body that is sent as a form, in place of `json`.")


class AuthSpec(HttpSpec):
    """A request that gets a token: once a run, again before the token expires, and after a 401."""

    request: Text = Field(description="A method and a path.", examples=["POST /oauth/token"])
    url: Text | None = Field(
        None,
        description="The address that the path is below, if it is not the service's own. For Basic authentication, "
        "write https://${ID}:${SECRET}@host.",
    )
    save: dict[str, Text] = Field(min_length=1, description="A name for a secret of the reply, and its JMESPath.")
    expiresIn: Text | None = Field(
        None,
        description="JMESPath for the seconds that the token lasts, or that number. Without it, the token is used "
        "until a 401.",
    )


class RequestSpec(HttpSpec):
    reply: Annotated[Literal["json", "text", "events"], one_of("json", "text", "events")] | None = Field(
        None,
        description="What the reply is. The default is json. Server-sent events and JSON Lines are read as a list. A "
        "named event gets the field `event`, and has its data under `data` unless that is an object.",
    )
    pages: PagesSpec | None = Field(None, description="Repeats the request for each page, and joins the hits.")
    accept: Many[Annotated[int, Field(ge=100, le=599)]] | None = Field(
        None, description="Status codes to allow beside 2xx, such as a 404 while polling or cleaning up."
    )
    tool: Text | None = Field(None, description="The MCP tool to call.")
    arguments: dict[str, Data] | None = Field(None, description="The MCP tool's arguments.")
    when: Text | None = Field(
        None,
        description="JMESPath over the step's fields and the saved values. If it is false, the request is skipped.",
    )
    each: Annotated[Literal["remoteIds"], one_of("remoteIds")] | None = Field(
        None, description="Send it once for each of the memory's ids, as {{remoteId}}."
    )
    save: dict[str, Text] | None = Field(
        None,
        description="Names for later requests, each with its JMESPath. Those of `setup` last for the namespace, and "
        "those of a write for that memory. Save the system's id as remoteId, or a list of them as "
        "remoteIds.",
    )
    read: ReadPaths | None = Field(
        None,
        description="Where a probe's or a list's reply keeps each field. If two requests read one, the later wins "
        "unless it is null.",
    )
    place: Text | None = Field(
        None,
        examples=["summaries"],
        description="In a list, names a further place for `nowhere` to search. Its hits count for neither `hitCount` "
        "nor `invented`.",
    )
    until: Text | None = Field(
        None,
        description="The request is repeated until this JMESPath is true, or the timeout is reached. A key that the "
        "reply lacks keeps it polling, so wait for one to go with: pending == `null`",
    )
    failed: Text | None = Field(None, description="If this JMESPath is true, the operation has failed.")
    partial: Text | None = Field(
        None,
        description='If this JMESPath is true, the reply lacks some of what was found. "`false`" says that a stream '
        "is whole even without a closing event.",
    )
    ownFields: _OwnFields = Field(default_factory=list)
    idempotent: bool = Field(False, description="Sending it twice does no harm, so it may be retried.")


Requests = Annotated[Many[RequestSpec], Field(min_length=1)]


_OPERATION_MEANINGS = {
    "setup": "Sent before a namespace is first used. After a tenant's erasure, it is sent again before the next "
    "write, or if a request fails without it.",
    "write": "Stores a memory. It can use id, text, utterance (the text with its speaker in front), messages, "
    "session, at, entity, attribute, speaker, source, expires, appliesTo, metadata, actor and shared. For "
    "a conversation, text is the transcript. Two tenants may have the same session.",
    "update": "Edits a memory. It can use a write's fields, what that saved, and earlier values such as previous.text.",
    "delete": "Deletes a memory. It can use id, actor, what the write saved, and earlier values such as previous.text.",
    "settle": "Waits for background work. It is sent after changes, before the next update, delete, probe or action.",
    "probe": "Asks a question. It can use prompt, messages, session, limit, asOf, context, timeline, actor and filter.",
    "timeline": "Sent in place of `probe` when a probe asks for the history, oldest first. It adds the feature "
    "`timeline`.",
    "list": "Returns all that the namespace holds, as hits. It can use limit and actor. Each request adds its "
    "hits. Give `when: '!actor'` to one that shows the whole tenant's data to any caller.",
    "erase": "Removes all that a member has told if it names {{actor}}, and otherwise all of a tenant. Use `when` "
    "to give both. `cleanup` can serve for a tenant.",
    "cleanup": "Removes the namespace at the end of a trial. Without it, each memory is deleted on its own.",
}


# Only `probe` is required. Actions have a section of their own.
_OPERATION_KEYS: dict[str, Any] = {
    op: (Requests, Field(description=meaning)) if op == "probe" else (Requests | None, Field(None, description=meaning))
    for op, meaning in _OPERATION_MEANINGS.items()
}
if TYPE_CHECKING:
    OperationsSpec = Section
else:
    OperationsSpec = create_model("Operations", __base__=Section, **_OPERATION_KEYS)


class Tls(Section):
    ca: Text | None = Field(None, description="The file of a private certificate authority.")
    cert: Text | None = Field(None, description="The file of a client certificate.")
    key: Text | None = Field(None, description="The file of that certificate's key.")


class ModelSpec(Section):
    """The harness relays the system's model calls, counts them, and can make them fail."""

    listen: Text = Field(description="Where the system is set up to call its model.", examples=["127.0.0.1:8900"])
    upstream: Text = Field(description="The model's URL. The path of each call is appended to it.")


def _as_pins(value: Any) -> list[Any]:
    """A failing check may be written as in `expect`. `mustNotContain: [a, b]` is two pins, each as one text."""
    if isinstance(value, list):
        return [pin for item in value for pin in _as_pins(item)]
    if not isinstance(value, dict):
        return [value]
    is_item = value.keys() <= {"anyOf", "number", "date", "is", "oneOf", "was"}
    return [pin if is_item else f"{key}: {pin}" for key, inner in value.items() for pin in _as_pins(inner)]


def _some_pins(value: Any) -> list[Any]:
    if not (pins := _as_pins(value)) or not all(pins):
        raise ValueError("name what this entry excuses: a value such as Lisbon, a check such as order, or both.")
    return pins


class KnownFailureSpec(Section):
    reason: Text = Field(description="Why it fails.")
    until: Annotated[Time, AfterValidator(lambda time: time[:10])] | None = Field(
        None, description="The last day, in UTC, on which it is excused. By default there is none."
    )
    checks: Annotated[list[Text] | None, BeforeValidator(_some_pins, json_schema_input_type=Any)] = Field(
        None,
        examples=[["Lisbon", "order", "mustContain: Oslo"]],
        description="What it excuses: a value, a check, or a value in one check. By default it excuses all but a "
        "leak. Name a leak by its value or its write, as in `leaks: ann/m1`.",
    )


class Needs(Section):
    """What `harness init` gives a workflow, besides the variables that the file uses."""

    pip: Many[Text] = Field(default_factory=list, description="Python packages to install.")
    npm: Many[Text] = Field(default_factory=list, description="Node.js packages to install.")
    env: Many[Text] = Field(default_factory=list, description="Variables that the system reads by itself.")


def _reason_alone(value: Any) -> Any:
    return {"reason": value} if isinstance(value, str) else value


class AdapterFile(Section):
    """How to reach a memory system."""

    version: Version = Field(1, description="The format of this file.")
    type: Annotated[Literal["http", "python", "mcp"], one_of("http", "python", "mcp")] = Field(
        description="How the system is reached."
    )
    supports: Many[Annotated[Supported, one_of(*SUPPORTED)]] | None = Field(
        None,
        description="The features that the system promises. With `operations`, the default is none, and one counts "
        "only if a request sends its field, as `expiry` needs {{expires}}.",
    )
    lacks: Many[Annotated[Literal["sharing", "ownership"], one_of(*PARTS_OF_MEMBERS)]] = Field(
        default_factory=list, description="The parts of `members` that the system does not promise."
    )
    cannotTake: dict[str, Text] = Field(
        default_factory=dict,
        description="Writes and probes that the system refuses. Each has a description, and a JMESPath over the step's "
        "fields. A scenario is unsupported if that is true of one of its steps. An update has `racing` if it is sent "
        "together with another change of its memory.",
        examples=[{"a text of over 500 characters": "length(utterance) > `500`"}],
    )
    leaves: Text | None = Field(
        None,
        description="What the system still keeps after clean-up. The reports of every run say so.",
        examples=["every text that was written, in its audit log"],
    )
    timeout: Annotated[Seconds, Field(gt=0)] | None = Field(
        None, description="How long one try of an operation may take, with its pages and polling. The default is 60s."
    )
    concurrency: Annotated[int, Field(ge=1, le=MAX_CONCURRENCY), _OR_VARIABLE] | None = Field(
        None,
        description="How many scenarios to play at once. The default is 8 over HTTP, and otherwise 1. At 1, "
        "`concurrent-writes` is unsupported.",
    )
    rateLimit: Annotated[float, Field(ge=0.001), _OR_VARIABLE] | None = Field(
        None, description="The most requests a second, across all scenarios. By default there is no limit."
    )
    settleDelay: Seconds = Field(0, description="A pause after changes, for a system that cannot say when it is ready.")
    pool: Annotated[Many[Text], Field(min_length=1)] | None = Field(
        None,
        description="Tenants that are lent to the harness. Each must be empty, and is WIPED after every use. A "
        "scenario needs one for each of its scopes. --keep is refused.",
    )
    secondLook: Seconds | None = Field(
        None,
        description="After a fail, wait this long and ask again, to tell a slow system from a wrong one. By default "
        "it is not asked again.",
    )
    brief: Annotated[bool | Text, Field(union_mode="left_to_right")] = Field(
        True, description="The sentence that asks for a brief answer when prose leaves doubt, or false to never ask."
    )
    model: ModelSpec | None = Field(
        None, description="Relays the system's model calls, and so adds the feature `model-faults`."
    )
    needs: Needs | None = Field(None, description="What the workflow from `harness init` must provide.")
    ownFields: _OwnFields = Field(default_factory=list)
    knownFailures: dict[
        str, Annotated[KnownFailureSpec, BeforeValidator(_reason_alone, json_schema_input_type=KnownFailureSpec | str)]
    ] = Field(default_factory=dict, description="By id, the scenarios that may fail without turning the run red.")

    url: Text | None = Field(
        None,
        description="The service's address, which --url overrides. SSL_CERT_FILE and the usual proxy variables are "
        "honoured. Redirects are not followed, and cookies are not kept.",
    )
    headers: dict[str, _AnyText] = Field(default_factory=dict, description="Headers for every request.")
    auth: AuthSpec | None = Field(
        None,
        description="A login, whose token all scenarios share. If each tenant has a key of its own, save that in "
        "`setup` instead.",
    )
    tls: Tls | None = Field(None, description="Certificates, with paths relative to this file.")
    traceLink: Text | None = Field(
        None, description="Where reports link a trial's trace.", examples=["https://traces.example/{{traceId}}"]
    )
    operations: OperationsSpec | None = Field(
        None,
        description="The requests for each operation. Each can use {{namespace}} and {{requestId}}, which stays the "
        "same on a retry. Without this key, the native protocol is spoken.",
    )
    actions: dict[str, Requests] = Field(
        default_factory=dict, description="The requests for each name that an `action` step may use."
    )

    target: Text | None = Field(
        None,
        examples=["memory.py:Memory", "package.module:name"],
        description="The Python class, function or object. A file's path is relative to this file.",
    )
    options: dict[str, Data] = Field(default_factory=dict, description="Keyword arguments for the class.")

    command: Many[_AnyText] | None = Field(
        None,
        description="Starts an MCP server in this file's folder. It can use {{tempDir}}, a private folder that is "
        "removed with the process.",
    )
    env: dict[str, _AnyText] = Field(
        default_factory=dict, description="The MCP server's environment. It inherits only basics such as HOME and PATH."
    )
    processPerNamespace: bool = Field(
        False, description="Starts an MCP server for each namespace. `command` and `env` can then use {{namespace}}."
    )
