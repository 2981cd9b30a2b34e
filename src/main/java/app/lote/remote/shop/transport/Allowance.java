package app.lote.remote.shop.transport;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lote's copy of a shop's token bucket: a request waits until the shop is sure to have room for it. */
public final class Allowance implements AutoCloseable {
    private static final double NANOS_PER_SECOND = 1e9;

    /** Requests go in the order in which they came, or cheap ones could keep a costly one waiting for ever. */
    private final Lock queue = new ReentrantLock(true);

    private @Nullable Figures stated;
    private boolean answered;
    private double available;
    private long refilledAt;
    private double reserved;
    private int underWay;
    private long sent;
    private boolean closed;

    /**
     * What a reply says about the bucket.
     *
     * @param available what was left after this request
     * @param spent what this request cost in the end
     */
    public record Figures(double capacity, double perSecond, double available, double spent) {}

    private record Ticket(double cost, long number, boolean alone) {}

    /**
     * Sends a request once there is room for it.
     *
     * @param cost the most that it can cost
     * @param figuresOf gives null for a reply that states none
     */
    public ShopReply spend(double cost, Supplier<ShopReply> request, Function<ShopReply, @Nullable Figures> figuresOf) {
        Ticket ticket;
        queue.lock();
        try {
            ticket = reserve(cost);
        } finally {
            queue.unlock();
        }
        Figures figures = null;
        boolean succeeded = false;
        try {
            ShopReply reply = request.get();
            figures = figuresOf.apply(reply);
            succeeded = reply.isSuccess();
            return reply;
        } finally {
            settle(ticket, figures, succeeded);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized Ticket reserve(double cost) {
        try {
            for (double wait = secondsUntil(cost); wait > 0 && !closed; wait = secondsUntil(cost)) {
                TimeUnit.NANOSECONDS.timedWait(this, (long) (wait * NANOS_PER_SECOND) + 1);
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        if (closed) {
            throw new CancellationException();
        }
        available -= cost;
        reserved += cost;
        return new Ticket(cost, ++sent, ++underWay == 1);
    }

    private double secondsUntil(double cost) {
        if (stated == null) {
            // An earlier job may have emptied the bucket, so the first request goes alone to find out.
            return answered || underWay == 0 ? 0 : 1;
        }
        refill(stated);
        return (Math.min(cost, stated.capacity) - available) / stated.perSecond;
    }

    private synchronized void settle(Ticket ticket, @Nullable Figures figures, boolean succeeded) {
        if (stated != null) {
            refill(stated);
        }
        underWay--;
        reserved -= ticket.cost;
        answered |= succeeded;
        if (figures != null && figures.perSecond > 0 && figures.capacity > 0) {
            // Replies overtake each other, so one that had company may show room that is gone by now.
            boolean exact = stated == null || (ticket.alone && ticket.number == sent);
            available = exact
                    ? figures.available - reserved
                    : Math.min(figures.available, available + ticket.cost - figures.spent);
            stated = figures;
            refilledAt = System.nanoTime();
        }
        notifyAll();
    }

    /** A request under way may not have reached the shop, whose full bucket gains nothing meanwhile. */
    private void refill(Figures bucket) {
        long now = System.nanoTime();
        double gained = (double) (now - refilledAt) / NANOS_PER_SECOND * bucket.perSecond;
        available = Math.min(bucket.capacity - reserved, available + gained);
        refilledAt = now;
    }
}
