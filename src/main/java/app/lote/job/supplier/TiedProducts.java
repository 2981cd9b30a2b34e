package app.lote.job.supplier;

import static java.util.Objects.requireNonNull;

import app.lote.model.catalog.RowChange;
import app.lote.model.change.FieldChange;
import app.lote.model.change.FieldKey;
import app.lote.model.change.FieldMerge;
import app.lote.model.change.ProductState;
import app.lote.model.change.Value;
import app.lote.model.importing.PricedRow;
import app.lote.model.job.Counts;
import app.lote.model.job.spec.ImportSpec;
import app.lote.model.sheet.Problem;
import app.lote.model.sheet.RowPlace;
import app.lote.model.supplier.Derivation;
import app.lote.model.supplier.MatchRule;
import app.lote.model.supplier.Offer;
import app.lote.model.supplier.OfferTerm;
import app.lote.model.supplier.PriceGuard;
import app.lote.model.supplier.RowMatch;
import app.lote.model.supplier.RuledSupplier;
import app.lote.store.change.OpenBatch;
import app.lote.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** What a saved row of a supplier's list does to the products that its offer is tied to, or was. It counts the row. */
final class TiedProducts {
    private static final List<FieldKey> GIVEN_WITHOUT_NEWS = List.of(FieldKey.EXISTS);
    private static final List<FieldKey> GIVEN_WITH_NEWS = List.of(FieldKey.EXISTS, FieldKey.COUNTED);
    private static final Message UNMATCHED = Message.of("supplier.row.unmatched");
    private static final Message IGNORED = Message.of("supplier.row.ignored");

    private final CatalogMatcher matcher;
    private final boolean listIsNews;
    private final PriceGuard guard;
    private final LongFunction<FieldMerge.LaterJobs> laterJobs;

    /** An offer as it was before a row, and as it is now. */
    record SavedRow(
            PricedRow row, RowMatch match, long offer, ProductState before, FieldMerge terms, ProductState after) {}

    /** {@code laterJobs} gives those for a product. */
    TiedProducts(CatalogMatcher matcher, ImportSpec spec, LongFunction<FieldMerge.LaterJobs> laterJobs) {
        this.matcher = matcher;
        this.listIsNews = requireNonNull(spec.source().plan()).news();
        this.guard =
                new PriceGuard(PriceGuard.Mode.USUAL, spec.options().saving().maxChange(), null);
        this.laterJobs = laterJobs;
    }

    void follow(OpenBatch batch, RuledSupplier supplier, SavedRow saved) {
        if (FieldChange.of(OfferTerm.TIE.field(), saved.terms().changes()) != null) {
            deriveFormer(batch, saved);
        }
        int tie = Offer.tieOf(saved.after());
        RowMatch.Doubt doubt = saved.match().doubt();
        Optional<Message> notHeld = doubt == null ? Optional.empty() : hold(batch, saved, doubt);
        if (tie != 0 && (saved.match().adds() || matcher.exists(tie))) {
            Offer offer = Offer.of(saved.offer(), supplier, saved.after());
            batch.count(
                    isSettled(batch, saved, tie)
                            ? confirm(batch, saved, offer, tie)
                            : deriveAll(batch, saved, offer, tie));
        } else if (doubt == null) {
            skip(batch, saved, OfferTerm.IGNORED.of(saved.after()) == null ? UNMATCHED : IGNORED);
        } else {
            // A tie that is held now has been reported as such.
            notHeld.ifPresentOrElse(why -> skip(batch, saved, why), () -> batch.count(Counts.Outcome.SKIPPED));
        }
    }

    private static void skip(OpenBatch batch, SavedRow saved, Message why) {
        batch.refuse(Problem.about(
                saved.row().place(),
                Problem.Kind.SKIPPED,
                saved.after().product().sku(),
                saved.terms().whyOutdated().orElse(why)));
    }

    private void deriveFormer(OpenBatch batch, SavedRow saved) {
        for (int former : Offer.productsOf(saved.before())) {
            if (matcher.exists(former) && !Offer.productsOf(saved.after()).contains(former)) {
                batch.derive(saved.row().place(), batch.catalog().entity(former), FieldMerge.NOTHING, guard);
            }
        }
    }

    /** Holds the row's doubtful tie. Returns why not, if an earlier or a later job has seen to that. */
    private Optional<Message> hold(OpenBatch batch, SavedRow saved, RowMatch.Doubt doubt) {
        if (saved.terms().outdated().contains(OfferTerm.TIE.field())
                || saved.terms().given().isEmpty()) {
            return Optional.of(UNMATCHED);
        }
        RowPlace place = saved.row().place();
        String sku = matcher.get(doubt.tie().product()).sku();
        Problem why = new Problem(
                place.part(),
                place.row(),
                Problem.Kind.HELD,
                sku,
                null,
                saved.after().product().sku(),
                doubt.why());
        long holder = batch.holds().holdTie(why, saved.offer(), doubt.tie());
        return holder == 0
                ? Optional.empty()
                : Optional.of(Message.of("supplier.row.tie-waits", sku, Long.toString(holder)));
    }

    /** Whether the row can do nothing to its product, since it leaves its offer as it is. */
    private boolean isSettled(OpenBatch batch, SavedRow saved, int product) {
        return saved.terms().changes().isEmpty()
                && guard.limit() == null
                && !batch.pricing().assumesRules()
                && matcher.followsOffers(product)
                && matcher.exists(product)
                && Offer.productsOf(saved.after()).size() == 1
                && saved.row().problems().isEmpty()
                && saved.terms().outdated().isEmpty()
                && laterJobs.apply(batch.catalog().entity(product)) == FieldMerge.LaterJobs.NONE;
    }

    /** Journals what {@link #derive} would, without reading the product. */
    private Counts.Outcome confirm(OpenBatch batch, SavedRow saved, Offer offer, int number) {
        long product = batch.catalog().entity(number);
        boolean news = isStockNews(offer, saved.terms());
        batch.confirm(saved.row().place(), product, news ? GIVEN_WITH_NEWS : GIVEN_WITHOUT_NEWS);
        if (news) {
            batch.restock(product);
        }
        return Counts.Outcome.UNCHANGED;
    }

    private Counts.Outcome deriveAll(OpenBatch batch, SavedRow saved, Offer offer, int tie) {
        RowPlace place = saved.row().place();
        long product = batch.catalog().entity(tie);
        ProductState before = batch.catalog().state(product);
        String sku = before.product().sku();
        FieldMerge facts = FieldMerge.saving(
                before, MatchRule.textsFor(before.product(), offer.listed()), laterJobs.apply(product));
        RowChange.Kind kind = derive(batch, saved, offer, product, facts);
        if (before.product().barcode() == null) {
            matcher.addBarcode(product, offer.listed().barcode());
        }
        for (int variant : ((Value.Tie) requireNonNull(OfferTerm.TIE.of(saved.after()))).variants()) {
            if (matcher.exists(variant)
                    && derive(batch, saved, offer, batch.catalog().entity(variant), FieldMerge.NOTHING)
                            != RowChange.Kind.UNCHANGED) {
                kind = RowChange.Kind.UPDATED;
            }
        }
        for (Problem warning : saved.row().problems()) {
            batch.report(warning.withSku(sku));
        }
        Message outdated = (saved.terms().outdated().isEmpty() && !before.exists() ? facts : saved.terms())
                .whyOutdated()
                .orElse(null);
        if (outdated != null) {
            batch.report(Problem.about(place, Problem.Kind.SKIPPED, sku, outdated));
        }
        return Counts.Outcome.of(kind, outdated != null);
    }

    private RowChange.Kind derive(OpenBatch batch, SavedRow saved, Offer offer, long product, FieldMerge texts) {
        boolean news = isStockNews(offer, saved.terms());
        FieldMerge facts = news
                ? Derivation.withStockNews(batch.catalog().state(product), texts, laterJobs.apply(product))
                : texts;
        if (news && facts.given().contains(FieldKey.COUNTED)) {
            batch.restock(product);
        }
        return batch.derive(saved.row().place(), product, facts, guard).kind();
    }

    /** The same file again is no news, except where it finds the offer otherwise than it left it. */
    private boolean isStockNews(Offer offer, FieldMerge terms) {
        FieldKey stock = OfferTerm.STOCK.field();
        return offer.givesStock()
                && terms.given().contains(stock)
                && (listIsNews || FieldChange.of(stock, terms.changes()) != null);
    }
}
