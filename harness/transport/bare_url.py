"""An adapter that is only a URL, with no file. It speaks the native protocol."""

from collections.abc import Callable

from harness.core.operations import ops_of_a_function
from harness.core.protocol import DEFAULT_FEATURES
from harness.transport.adapter import DEFAULT_TIMEOUT, HTTP_CONCURRENCY, Adapter, Overrides, Traits
from harness.transport.deadline import RateLimit
from harness.transport.http.endpoint import find_endpoint
from harness.transport.http.wire import HttpWire
from harness.transport.native import over_http
from harness.transport.secrets import Secrets


def check_url(url: str, overrides: Overrides) -> Callable[[], Adapter]:
    secrets = Secrets()
    endpoint = find_endpoint(url, {}, secrets)
    traits = Traits(
        name=endpoint.address,
        target=endpoint.address,
        concurrency=overrides.concurrency or HTTP_CONCURRENCY,
        timeout=overrides.timeout or DEFAULT_TIMEOUT,
        ops=ops_of_a_function(()),
        supports=frozenset(DEFAULT_FEATURES),
        secrets=secrets,
    )
    return lambda: over_http(traits, HttpWire(endpoint, RateLimit(None)), {})
