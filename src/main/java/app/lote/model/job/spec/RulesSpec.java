package app.lote.model.job.spec;

import app.lote.model.catalog.SupplierRef;
import app.lote.model.run.Callbacks;
import app.lote.support.Keyed;
import app.lote.text.Message;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Change the rules that prices and stock follow from, and derive again all the products that they reach.
 *
 * @param supplier null where it reaches all of the catalog's supplied products
 * @param changes the new value of each fact that changes, by its name; empty text takes it away
 * @param move null unless the change is a bank's new exchange rate
 */
public record RulesSpec(
        @Nullable SupplierRef supplier,
        Action action,
        Map<String, String> changes,
        boolean dryRun,
        @Nullable RateMove move)
        implements JobSpec {
    public enum Action implements Keyed {
        EDIT,
        PAUSE,
        ACTIVATE,
        REMOVE,
        /** Gives the prices that people have chosen back to the rules. */
        REPRICE,
        /** Sets the catalog's. */
        CURRENCY,
        /** Holds every price and stock that differs from what the rules give. */
        REVIEW
    }

    /** A change that Lote makes with nobody there, and that therefore goes on to the supplier's shop. */
    public record RateMove(Message title, Callbacks callbacks) {}

    public RulesSpec(@Nullable SupplierRef supplier, Action action, Map<String, String> changes, boolean dryRun) {
        this(supplier, action, changes, dryRun, null);
    }

    public static RulesSpec ofRate(SupplierRef supplier, Map<String, String> changes, RateMove move) {
        return new RulesSpec(supplier, Action.EDIT, changes, false, move);
    }

    @Override
    public Callbacks callbacks() {
        return move == null ? Callbacks.NONE : move.callbacks();
    }

    @Override
    public JobKind kind() {
        return action == Action.REPRICE ? JobKind.REPRICE : JobKind.RULES;
    }

    @Override
    public Message title() {
        if (move != null) {
            return move.title();
        }
        return Message.of(
                "supplier.title." + action.key(),
                supplier == null ? String.join(", ", changes.values()) : supplier.name());
    }

    @Override
    public boolean isDryRun() {
        return dryRun;
    }

    @Override
    public boolean mustFinish() {
        return !dryRun && action != Action.REPRICE;
    }

    @Override
    public boolean onlyHolds() {
        return action == Action.REVIEW;
    }

    public RulesSpec forReal() {
        return new RulesSpec(supplier, action, changes, false);
    }
}
