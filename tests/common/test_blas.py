"""The limit on BLAS's threads lasts as long as any block needs it, and no longer."""

from ibldb.common import blas


def threads():
    return {library["num_threads"] for library in blas._libraries().info()}


def test_blocks_that_overlap_give_the_threads_back_when_the_last_one_ends():
    with blas._libraries().limit(limits=2):
        first, second = blas.on_one_thread(), blas.on_one_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert threads() == {1}
        second.__exit__(None, None, None)
        assert threads() == {2}
