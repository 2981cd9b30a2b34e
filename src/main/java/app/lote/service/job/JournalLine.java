package app.lote.service.job;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.PriceMove;
import app.lote.model.catalog.Product;
import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.JournalEntry;
import app.lote.model.change.Value;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.CostMove;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.ReportedChange;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Journal entries that a report shows on one line. A job counts rows, but journals offers and products: a row of a
 * supplier's list leaves an entry for its offer and then one for each product that this reaches, all at the row's place.
 *
 * @param offer null for a product that the job has stated itself, and for a side effect
 * @param product null if the offer has none
 */
record JournalLine(
        Role role, @Nullable JournalEntry offer, @Nullable JournalEntry product) {
    enum Role {
        /** The job has counted it as new, changed or unchanged. */
        ROW,
        /** The offer of a row that the job has counted as skipped or rejected. */
        OFFER_ONLY,
        WITHDRAWAL,
        /** A changed product that is on no other line: a further variant, one that lost its offer, or that of a partly outdated row. */
        SIDE_EFFECT
    }

    /** Of one batch's entries. {@code outdated} says which rows the job has counted as skipped, whatever they saved. */
    static List<JournalLine> of(List<JournalEntry> entries, Predicate<RowPlace> outdated) {
        List<JournalLine> lines = new ArrayList<>();
        for (int next = 0; next < entries.size(); ) {
            JournalEntry first = entries.get(next++);
            if (Entity.isOffer(first.entity()) && Entity.number(first.entity()) > 0) {
                List<JournalEntry> products = productsAt(first.place(), entries.subList(next, entries.size()));
                next += products.size();
                addOffer(first, products, outdated.test(first.place()), lines);
            } else if (first.isVisible() && !outdated.test(first.place())) {
                lines.add(new JournalLine(Role.ROW, null, first));
            } else if (first.isVisible() && isChange(first)) {
                lines.add(new JournalLine(Role.SIDE_EFFECT, null, first));
            }
        }
        return lines;
    }

    RowChange.Kind kind() {
        return product == null ? RowChange.Kind.UNCHANGED : product.kind();
    }

    Optional<PriceMove> priceMove() {
        return product != null && product.kind() == RowChange.Kind.UPDATED
                ? product.asRowChange().priceMove()
                : Optional.empty();
    }

    boolean changes(FieldKey field) {
        return product != null && FieldChange.of(field, product.visibleChanges()) != null;
    }

    Optional<CostMove> costMove(Currencies currencies) {
        return Optional.ofNullable(offer)
                .map(CostMove::unitCostIn)
                .flatMap(cost -> CostMove.of(
                        currencies.of(cost.before(), cost.after()), currencies.of(cost.after(), cost.before())));
    }

    /** What a cost that names no currency is in: its supplier's or else, beside a cost that names one, the catalog's. */
    record Currencies(@Nullable String supplier, @Nullable String catalog) {
        Value.@Nullable Price of(@Nullable Value cost, @Nullable Value beside) {
            Value.Price price = (Value.Price) cost;
            if (price == null || price.currency() != null) {
                return price;
            }
            boolean besideNamed = beside instanceof Value.Price other && other.currency() != null;
            return new Value.Price(price.amount(), supplier == null && besideNamed ? catalog : supplier);
        }
    }

    /** {@code present} gives the product or the offer of an entry as it is now, since the journal has only what changed. */
    ReportedChange reported(Function<JournalEntry, Product> present, Currencies currencies) {
        JournalEntry entry = requireNonNull(product != null ? product : offer);
        RowChange change;
        if (kind() == RowChange.Kind.UNCHANGED) {
            Product same = present.apply(entry);
            change = new RowChange(entry.place().part(), entry.place().row(), same, same, false, null);
        } else {
            change = entry.asRowChange();
        }
        FieldChange cost = offer == null ? null : CostMove.unitCostIn(offer);
        FieldChange margin = derived(FieldKey.MARGIN);
        return new ReportedChange(
                change,
                subject(),
                cost == null ? null : currencies.of(cost.before(), cost.after()),
                cost == null ? null : currencies.of(cost.after(), cost.before()),
                margin != null && margin.before() instanceof Value.Quantity old ? old.number() : null,
                margin != null && margin.after() instanceof Value.Quantity now ? now.number() : null);
    }

    private ReportedChange.Subject subject() {
        if (product == null) {
            return ReportedChange.Subject.OFFER_WITHOUT_PRODUCT;
        }
        FieldChange price = derived(FieldKey.PRICE);
        return price != null && Objects.equals(price.before(), price.after())
                ? ReportedChange.Subject.PRODUCT_WITH_HELD_PRICE
                : ReportedChange.Subject.PRODUCT;
    }

    private @Nullable FieldChange derived(FieldKey field) {
        return product == null || product.derived() == null ? null : FieldChange.of(field, product.derived());
    }

    /** A product that comes again belongs to the next change that was held for the same row. */
    private static List<JournalEntry> productsAt(RowPlace place, List<JournalEntry> following) {
        Set<Long> seen = new HashSet<>();
        for (JournalEntry entry : following) {
            if (!entry.isVisible() || !entry.place().equals(place) || !seen.add(entry.entity())) {
                break;
            }
        }
        return following.subList(0, seen.size());
    }

    private static void addOffer(
            JournalEntry offer, List<JournalEntry> products, boolean outdated, List<JournalLine> lines) {
        List<Integer> former = formerProducts(offer);
        JournalEntry shown = null;
        for (JournalEntry product : products) {
            boolean counts = !outdated && !former.contains(Entity.number(product.entity()));
            shown = counts && (shown == null || (!isChange(shown) && isChange(product))) ? product : shown;
        }
        if (!offer.place().equals(RowPlace.NONE)) {
            lines.add(new JournalLine(shown == null ? Role.OFFER_ONLY : Role.ROW, offer, shown));
        } else if (!offer.changes().isEmpty()) {
            lines.add(new JournalLine(Role.WITHDRAWAL, offer, shown));
        }
        for (JournalEntry product : products) {
            if (!product.equals(shown) && isChange(product)) {
                lines.add(new JournalLine(Role.SIDE_EFFECT, null, product));
            }
        }
    }

    /** Those from which a list's row has taken its offer. They have no part in that row's outcome. */
    private static List<Integer> formerProducts(JournalEntry offer) {
        FieldChange tie = offer.given().contains(FieldKey.EXISTS) ? offer.changeOf(OfferTerm.TIE.field()) : null;
        return tie == null
                ? List.of()
                : Value.Tie.productsOf(tie.before()).stream()
                        .filter(product -> !Value.Tie.productsOf(tie.after()).contains(product))
                        .toList();
    }

    private static boolean isChange(JournalEntry product) {
        return product.kind() != RowChange.Kind.UNCHANGED;
    }
}
