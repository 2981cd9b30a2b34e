package app.lote.testing.shop;

/** A shop's allowance, as its server keeps it. */
public final class MockBucket {
    final int capacity;
    final int perSecond;
    private double available;
    private long refilledAt;

    /** It begins to fill at its first use. */
    MockBucket(int capacity, int perSecond, int available) {
        this.capacity = capacity;
        this.perSecond = perSecond;
        this.available = available;
    }

    synchronized boolean take(double cost) {
        long now = System.nanoTime();
        if (refilledAt != 0) {
            available = Math.min(capacity, available + (double) (now - refilledAt) / 1e9 * perSecond);
        }
        refilledAt = now;
        if (cost > available) {
            return false;
        }
        available -= cost;
        return true;
    }

    synchronized void refund(double cost) {
        available += cost;
    }

    /** What the latest request left unused. */
    public synchronized int left() {
        return (int) available;
    }
}
