package app.lote.support;

import java.util.concurrent.ThreadFactory;

/** Background threads have a name, and never keep the process alive. */
public final class Threads {
    private Threads() {}

    public static void start(String name, Runnable work) {
        named(name).newThread(work).start();
    }

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, "lote-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
