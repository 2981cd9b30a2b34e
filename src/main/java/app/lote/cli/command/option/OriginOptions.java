package app.lote.cli.command.option;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.supplier.Origin;
import app.lote.model.supplier.Supplier;
import app.lote.model.supplier.SupplierEdit;
import app.lote.model.supplier.SupplierList;
import app.lote.support.Failure;
import app.lote.support.Reason;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which of a supplier's lists is meant, and where that is fetched from. */
public final class OriginOptions {
    private static final String NEW = "new";

    @Option(names = "--list", paramLabel = "N|new", descriptionKey = "which-list", order = 7)
    @Nullable
    String list;

    @Option(names = "--link", paramLabel = "URL", order = 7)
    @Nullable
    String link;

    @Option(names = "--every", paramLabel = "HOURS", order = 7)
    @Nullable
    String every;

    /** Refuses what does not fit, whichever supplier it is for. */
    public void validate() {
        SupplierOptions.given(every, null, OriginOptions::hours);
    }

    /** Null if nothing about a list changes. */
    public SupplierEdit.@Nullable ListEdit over(Supplier supplier, @Nullable Boolean partial) {
        if (link == null && every == null && partial == null) {
            return null;
        }
        if (list == null && (partial != null ? supplier.lists() : supplier.fetched()).size() > 1) {
            throw Failure.of(Reason.INVALID, "supplier.which-list", supplier.name());
        }
        SupplierList old = list == null ? supplier.usualList() : named(supplier, list);
        String typed = SupplierOptions.NONE.equals(link) ? "" : link;
        if (old.shapes().isEmpty() && old.origin() == null && typed == null && every == null) {
            throw Failure.of(Reason.INVALID, "supplier.no-list-yet", supplier.name());
        }
        Integer hours =
                old.origin() == null || "".equals(typed) ? null : old.origin().everyHours();
        return new SupplierEdit.ListEdit(
                old.number(),
                requireNonNullElse(partial, old.partial()),
                typed,
                SupplierOptions.given(every, hours, OriginOptions::hours));
    }

    /** The number of the list that is named; null if none is. */
    public @Nullable Integer named(Supplier supplier) {
        return list == null ? null : named(supplier, list).number();
    }

    private static SupplierList named(Supplier supplier, String typed) {
        if (typed.equals(NEW)) {
            return supplier.newList();
        }
        if (!typed.matches("\\d{1,9}")) {
            throw SupplierOptions.misfit(typed, "--list N|new");
        }
        return supplier.list(Integer.parseInt(typed))
                .orElseThrow(() -> Failure.of(Reason.NOT_FOUND, "supplier.no-list", supplier.name(), typed));
    }

    private static int hours(String typed) {
        if (!typed.matches("\\d{1,9}")) {
            throw SupplierOptions.misfit(typed, "--every HOURS");
        }
        return Origin.requireHours(Integer.parseInt(typed));
    }
}
