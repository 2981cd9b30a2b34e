package app.lote.job.shop;

import static java.util.Objects.requireNonNull;

import app.lote.model.shop.remote.WriteLimits;
import app.lote.remote.connector.ShopOutage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Deals targets out in rounds. A round is read in one go and then written, call after call, by one thread; no two rounds
 * that are out share a product or a parent.
 */
final class RoundQueue {
    /** Small calls are gathered up to this many items, so that one reading serves them all, and is still fresh. */
    private static final int GATHERED_ITEMS = 40;

    /** Below this, spreading a call's items over several calls costs more than it gains. */
    private static final int LEAST_SPREAD = 10;

    private final Map<String, Deque<SendTarget>> groups = new HashMap<>();
    private final Deque<Deque<SendTarget>> order = new ArrayDeque<>();
    private final Set<String> busyOwners = new HashSet<>();
    private final WriteLimits limits;
    private int waiting;
    private int largestCall;
    private int ceiling;

    /** The largest families go first: each is written one call after another, so one that began late would end last. */
    RoundQueue(List<SendTarget> targets, WriteLimits limits) {
        this.limits = limits;
        this.largestCall = limits.itemsPerCall();
        this.ceiling = largestCall;
        targets.forEach(target -> groups.computeIfAbsent(limits.groupOf(target.ref), key -> new ArrayDeque<>(1))
                .add(target));
        groups.entrySet().stream()
                .sorted(Comparator.comparingInt(group -> -(group.getKey().isEmpty()
                        ? limits.itemsPerCall()
                        : group.getValue().size())))
                .forEach(group -> order.add(group.getValue()));
        waiting = targets.size();
    }

    /** Empty if nothing can go until a round comes back. */
    List<SendTarget> take() {
        List<SendTarget> round = new ArrayList<>();
        int size = evenSize();
        for (Iterator<Deque<SendTarget>> next = order.iterator(); next.hasNext(); ) {
            Deque<SendTarget> group = next.next();
            if (!round.isEmpty() && round.size() + group.size() > Math.min(size, GATHERED_ITEMS)) {
                break;
            }
            boolean family = !limits.groupOf(group.getFirst().ref).isEmpty();
            int most = family ? largestCall : size;
            for (Iterator<SendTarget> members = group.iterator(); members.hasNext() && round.size() < most; ) {
                SendTarget target = members.next();
                if (!busyOwners.contains(target.ref.owner())) {
                    round.add(target);
                    members.remove();
                } else if (family) {
                    break;
                }
            }
            if (group.isEmpty()) {
                next.remove();
            }
        }
        round.forEach(target -> busyOwners.add(target.ref.owner()));
        waiting -= round.size();
        return round;
    }

    /** Those of its targets that are to be tried again go first. */
    void giveBack(List<SendTarget> round, List<SendTarget> again) {
        round.forEach(target -> busyOwners.remove(target.ref.owner()));
        for (SendTarget target : again) {
            Deque<SendTarget> group = requireNonNull(groups.get(limits.groupOf(target.ref)));
            if (group.isEmpty()) {
                order.addFirst(group);
            }
            group.addFirst(target);
        }
        waiting += again.size();
    }

    /**
     * A host may refuse a large call or time out on it, and one item may break the whole of it: halving gets past all
     * three. After the first two, calls do not grow back, since each new try may cost minutes.
     */
    void shrinkCalls(int failedSize, ShopOutage.Kind cause) {
        if (failedSize == 1 || !(cause.leavesDoubt() || cause == ShopOutage.Kind.TOO_LARGE)) {
            return;
        }
        int half = failedSize / 2;
        largestCall = Math.min(largestCall, half);
        if (cause == ShopOutage.Kind.TOO_LARGE) {
            ceiling = Math.min(ceiling, half);
        } else if (cause == ShopOutage.Kind.REPLY_LOST) {
            ceiling = Math.min(ceiling, Math.max(LEAST_SPREAD, half));
        }
    }

    void growCalls() {
        largestCall = Math.min(ceiling, largestCall + 1 + largestCall / 10);
    }

    /** Full calls, until what is left is too little to fill one on every thread. */
    private int evenSize() {
        return Math.min(
                largestCall, Math.max(LEAST_SPREAD, (waiting + limits.callsAtOnce() - 1) / limits.callsAtOnce()));
    }
}
