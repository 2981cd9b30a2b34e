package app.lote.testing.shop;

import app.lote.testing.shop.MockShop.Reply;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** What a web host can do to any {@link MockShop}'s requests and replies. It does nothing until a test says so. */
public final class MockHost {
    /** Every listing then begins at the first product, whatever page is asked for. */
    public volatile boolean repeatsPages;

    /** A write of more items gets status 413. */
    public volatile int largestWrite = Integer.MAX_VALUE;

    private final Queue<Runnable> lateWrites = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean timesOut = new AtomicBoolean();
    private final AtomicBoolean breaksOff = new AtomicBoolean();
    private final AtomicInteger repliesToCut = new AtomicInteger();
    private volatile String before = "";
    private volatile String after = "";

    private static final class BrokenOff extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The next write gets status 504 at once, and is applied only by {@link #landLateWrites}. */
    public void timeOutNextWrite() {
        timesOut.set(true);
    }

    public boolean hasLateWrite() {
        return !lateWrites.isEmpty();
    }

    public void landLateWrites() {
        for (Runnable write = lateWrites.poll(); write != null; write = lateWrites.poll()) {
            write.run();
        }
    }

    /** The shop dies right after it has stored its next value, and replies with status 500. */
    public void breakOffNextWrite() {
        breaksOff.set(true);
    }

    /** Of each, only the first half is sent, as a whole reply. */
    public void cutOffReplies(int count) {
        repliesToCut.set(count);
    }

    public void printAroundReplies(String before, String after) {
        this.before = before;
        this.after = after;
    }

    Reply pass(int itemsWritten, Supplier<Reply> shop) {
        if (itemsWritten > largestWrite) {
            return new Reply(413, "<html>Request Entity Too Large</html>");
        }
        if (itemsWritten > 0 && timesOut.getAndSet(false)) {
            lateWrites.add(shop::get);
            return new Reply(504, "<html>Gateway Time-out</html>");
        }
        try {
            return shop.get();
        } catch (BrokenOff e) {
            return new Reply(500, Map.of("code", "internal_server_error"));
        }
    }

    void afterStoringValue() {
        if (breaksOff.getAndSet(false)) {
            throw new BrokenOff();
        }
    }

    String deliver(String body) {
        boolean cut = repliesToCut.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
        return before + (cut ? body.substring(0, body.length() / 2) : body) + after;
    }
}
