package app.lote.service;

import java.util.concurrent.ThreadFactory;

/** Background threads have a name, and never keep the process alive. */
public final class Threads {
    private Threads() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = named(name).newThread(work);
        thread.start();
        return thread;
    }

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, "lote-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
