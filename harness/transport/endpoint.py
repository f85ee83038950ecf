"""Where an HTTP service is and how to get there: its URL, TLS and the proxy."""

import base64
import ipaddress
import ssl
import urllib.request
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote_plus

import httpx

from harness.contract.errors import ContractError
from harness.transport.secrets import Secrets, is_credential, is_hidden, looks_random, without_credentials


@dataclass(frozen=True)
class Endpoint:
    url: httpx.URL  # without credentials
    authorization: str | None
    oauth_authorization: str | None  # with its id and secret form-encoded first, as RFC 6749 §2.3.1 asks
    proxy: str | None
    ssl_context: ssl.SSLContext  # shared, because making one costs more than hundreds of requests

    @cached_property
    def address(self) -> str:
        """The URL without its query, which may hold a key."""
        return str(self.url.copy_with(query=None)).rstrip("/")

    def url_of(self, path: str) -> str:
        """The path may have a query of its own. The endpoint's query is added to it."""
        if not path:
            return str(self.url)
        query = self.url.query.decode()
        return self.address + path + (query and ("&" if "?" in path else "?") + query)


def find_endpoint(url: str, tls: dict[str, str], secrets: Secrets) -> Endpoint:
    try:
        parsed = httpx.URL(url.strip())
        has_host = parsed.host and (":" in parsed.host or "%" not in parsed.host)  # httpx escapes a stray bracket
        is_valid = parsed.scheme in ("http", "https") and has_host and 0 <= (parsed.port or 0) < 65536
    except (httpx.InvalidURL, ValueError):
        is_valid = False
    if not is_valid:
        raise ContractError(
            f"the URL '{secrets.hide(without_credentials(url))}' is not valid. It should look like http://host:port/path."
        )
    if is_hidden(url):
        raise ContractError(f"the URL '{without_credentials(url)}' is from a report. Put its secret back in.")

    authorization, oauth_authorization = _credentials(parsed, "", secrets)
    for segment in filter(looks_random, parsed.path.split("/")):
        secrets.add_from_path("path", segment)
    for name, value in parsed.params.multi_items():
        if is_credential(name, any_key_counts=True) or name.lower() == "code":
            secrets.add(name, value)
            secrets.add(name, value.replace(" ", "+"))  # as it was typed, if a + in it was not escaped
    parsed = parsed.copy_with(userinfo=b"", fragment=None)
    proxy = _proxy_for(parsed)
    if proxy:
        _credentials(httpx.URL(proxy), "proxy-", secrets)
    needs_tls = parsed.scheme == "https" or bool(tls)
    context = _ssl_context(tls) if needs_tls else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return Endpoint(parsed, authorization, oauth_authorization, proxy, context)


def _credentials(url: httpx.URL, prefix: str, secrets: Secrets) -> tuple[str, str] | tuple[None, None]:
    """Makes secrets of any that the URL holds, and returns them as an Authorization header: plain, and for OAuth."""
    if not url.userinfo:
        return None, None
    secrets.add(f"{prefix}password", url.password or url.username)  # an API key often stands as the user's name

    def header(user: str, password: str) -> str:
        token = base64.b64encode(f"{user}:{password}".encode()).decode()
        secrets.add(f"{prefix}credentials", token)
        return f"Basic {token}"

    return header(url.username, url.password), header(quote_plus(url.username), quote_plus(url.password))


def _ssl_context(tls: dict[str, str]) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=tls["ca"]) if "ca" in tls else httpx.create_ssl_context()
    except OSError as error:
        source = f"tls.ca: {tls['ca']}" if "ca" in tls else "SSL_CERT_FILE"
        raise ContractError(f"{source}: cannot load the certificates: {error.strerror or error}") from None
    if "cert" in tls:
        try:
            # An empty password, because OpenSSL would otherwise wait for one at the terminal.
            context.load_cert_chain(tls["cert"], tls.get("key"), password="")
        except OSError as error:
            problem = f"cannot load the certificate with an unencrypted key: {error.strerror or error}"
            raise ContractError(f"tls.cert: {tls['cert']}: {problem}") from None
    return context


def _proxy_for(url: httpx.URL) -> str | None:
    proxies = urllib.request.getproxies_environment()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    exempt = proxies.get("no", "").lower().replace(",", " ").split()
    if not proxy or any(_exempts(entry, url) for entry in exempt):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    try:
        httpx.HTTPTransport(proxy=proxy, verify=False).close()  # only to learn now whether it can be used
    except ImportError:
        problem = "names a SOCKS proxy, which needs a package that is not installed. Run: pip install socksio"
    except (ValueError, httpx.InvalidURL):
        problem = "must hold an http://, https:// or socks5:// address."
    else:
        return proxy
    raise ContractError(f"the proxy variable for {url.scheme} {problem}")


def _exempts(entry: str, url: httpx.URL) -> bool:
    """Whether an entry of NO_PROXY covers the URL: `*`, a network, or a host or domain with an optional port."""
    try:
        return ipaddress.ip_address(url.host) in ipaddress.ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        domain = entry.lstrip("*.")
        names = (url.host, f"{url.host}:{url.port or (443 if url.scheme == 'https' else 80)}")
        return entry == "*" or (bool(domain) and any(f".{name}".endswith(f".{domain}") for name in names))
