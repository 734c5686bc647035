package dev.thisway.build.sevendays;

import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;

/** Work that another core does meanwhile, if one is free. */
final class Aside {
    private Aside() {}

    static <T> ForkJoinTask<T> start(Callable<T> work) {
        return ForkJoinTask.adapt(work).fork();
    }
}
