package dev.thisway.build.io;

import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinTask;

/** Work that another core does meanwhile, if one is free. */
public final class Aside {
    private Aside() {}

    public static <T> ForkJoinTask<T> start(Callable<T> work) {
        return ForkJoinTask.adapt(work).fork();
    }
}
