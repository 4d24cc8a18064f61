import asyncio

from bomber.net.real import worker


def test_no_job_is_left_waiting_when_the_program_ends(monkeypatch):
    async def endless():
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.Event().wait()

    monkeypatch.setattr(worker, "WINDING_UP_SECONDS", 0.01)
    monkeypatch.setattr(worker, "CANCELLING_SECONDS", 60)
    working = worker.Worker()
    working.start(endless())
    working.finish()
    assert not asyncio.all_tasks(working.loop)
    working.loop.call_soon_threadsafe(working.loop.stop)
