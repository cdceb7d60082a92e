"""Blocking calls through a real client."""

import asyncio

import sovneg as sn
from sovneg.core import CollectionStopped, ProviderError, Request
from sovneg.llm import Client, journal_path, read_model

HELLO = Request([{"role": "user", "content": "Hello"}])


def call_all(entry, folder=None, count=1, request=HELLO, **options):
    """`count` calls at once, each in its own scope. Gives the replies or errors, and the client."""
    spec = read_model(entry)

    async def main():
        async with Client(spec, folder and journal_path(folder, spec), tell=print, **options) as client:
            results = await asyncio.gather(*(client.ask(n)(request) for n in range(count)), return_exceptions=True)
        for result in results:
            if isinstance(result, BaseException) and not isinstance(result, ProviderError | CollectionStopped):
                raise result
        return results, client

    return asyncio.run(main())


def call(entry, folder=None, request=HELLO, **options):
    (result,), _ = call_all(entry, folder, 1, request, **options)
    if isinstance(result, Exception):
        raise result
    return result


def play(scenarios, entry, out=None, **options):
    return sn.run(scenarios, [entry], out=out, progress=False, **options)
