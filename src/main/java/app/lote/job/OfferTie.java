package app.lote.job;

import app.lote.model.catalog.RowChange;
import app.lote.model.change.Entity;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.job.Counts;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.MatchRule;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.Units;
import app.lote.store.change.OpenBatch;
import app.lote.text.Message;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves what a person has decided about one offer's tie, and has the products derived that gain or lose it. It counts one row. */
public final class OfferTie {
    private final OpenBatch batch;
    private final RowPlace place;
    private final long offer;
    private final ProductState stored;

    public OfferTie(OpenBatch batch, RowPlace place, long offer) {
        this.batch = batch;
        this.place = place;
        this.offer = offer;
        this.stored = batch.catalog(Entity.catalog(offer)).state(offer);
    }

    /** A product that does not exist is added, with the offer's texts. */
    public void tieTo(Value.Tie tie, @Nullable Units units) {
        Map<FieldKey, @Nullable Value> terms = new LinkedHashMap<>();
        terms.put(OfferTerm.TIE.field(), tie);
        terms.put(OfferTerm.UNITS.field(), units == null ? null : units.valueFor(tie.product()));
        terms.put(OfferTerm.IGNORED.field(), null);
        save(terms);
    }

    public void untie() {
        Map<FieldKey, @Nullable Value> terms = new LinkedHashMap<>();
        terms.put(OfferTerm.TIE.field(), null);
        terms.put(OfferTerm.UNITS.field(), null);
        terms.put(OfferTerm.IGNORED.field(), null);
        // A later tie leaves this standing. Otherwise the next list would give that tie too, and block its undo.
        terms.put(OfferTerm.UNTIED.field(), Value.Flag.ON);
        save(terms);
    }

    /** It also dismisses a tie that is held, which the next list would otherwise hold again. */
    public void ignore() {
        save(
                OfferTerm.DOUBTED.of(stored) == null
                        ? Map.of(OfferTerm.IGNORED.field(), Value.Flag.ON)
                        : Map.of(OfferTerm.IGNORED.field(), Value.Flag.ON, OfferTerm.UNTIED.field(), Value.Flag.ON));
    }

    public void unignore() {
        save(Collections.singletonMap(OfferTerm.IGNORED.field(), null));
    }

    /** Makes a tie that was held, unless its product has been deleted since. */
    void confirm(Value.Tie tie) {
        ProductState product = batch.catalog().state(batch.catalog().entity(tie.product()));
        if (product.exists() && stored.exists()) {
            save(Map.of(OfferTerm.TIE.field(), tie));
        } else {
            String sku = product.product().sku();
            batch.refuse(Problem.about(place, Problem.Kind.SKIPPED, sku, Message.of("core.row.gone", sku)));
        }
    }

    /** Keeps the tie that it has, or none, from now on. */
    void leaveAlone() {
        save(Map.of(OfferTerm.UNTIED.field(), Value.Flag.ON));
    }

    private void save(Map<FieldKey, ? extends @Nullable Value> decided) {
        Map<FieldKey, @Nullable Value> terms = new LinkedHashMap<>(decided);
        terms.put(OfferTerm.DOUBTED.field(), null);
        batch.state(place, offer, FieldMerge.amending(stored, terms, FieldMerge.LaterJobs.NONE), false);
        ProductState saved = batch.catalog(Entity.catalog(offer)).state(offer);
        List<Integer> before = Offer.productsOf(stored);
        List<Integer> after = Offer.productsOf(saved);
        RowChange.Kind kind = RowChange.Kind.UNCHANGED;
        for (int number :
                Stream.concat(before.stream(), after.stream()).distinct().toList()) {
            long product = batch.catalog().entity(number);
            boolean gains = after.contains(number)
                    && terms.containsKey(OfferTerm.TIE.field())
                    && (number == Offer.tieOf(saved) || batch.catalog().exists(product));
            FieldMerge facts = gains ? factsOf(product, saved, !before.contains(number)) : FieldMerge.NOTHING;
            RowChange.Kind own =
                    batch.derive(place, product, facts, PriceGuard.USUAL).kind();
            kind = own == RowChange.Kind.UNCHANGED ? kind : own;
        }
        batch.count(Counts.Outcome.of(kind, false));
    }

    /**
     * A stock that the product gets with a new offer overtakes a count that was made against its earlier offers. One from
     * before any offer is left, to come back if the offer's list is undone.
     */
    private FieldMerge factsOf(long product, ProductState saved, boolean isNew) {
        ProductState before = batch.catalog().state(product);
        Offer tied = Offer.of(offer, batch.pricing().supplierOf(offer), saved);
        Map<FieldKey, @Nullable Value> texts = Entity.number(product) == Offer.tieOf(saved)
                ? MatchRule.textsFor(before.product(), tied.listed())
                : Map.of();
        FieldMerge facts = FieldMerge.saving(before, texts, FieldMerge.LaterJobs.NONE);
        boolean news = isNew && tied.givesStock() && tied.stock() != null;
        return news && (before.get(FieldKey.COUNTED) != null || before.get(FieldKey.SOLD) != null)
                ? Derivation.withStockNews(before, facts, FieldMerge.LaterJobs.NONE)
                : facts;
    }
}
