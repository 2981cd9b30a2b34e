package app.lote.model.naming;

import app.lote.model.catalog.ProductMatcher;
import app.lote.model.naming.Lexicon.Entry;
import app.lote.model.naming.Suggestion.Candidate;
import app.lote.model.supplier.Barcodes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the products that each offer may be for. An index gives the nearest names, which are compared word by word. A
 * product then counts for less wherever another offer fits it better.
 */
public final class NameMatcher {
    private static final int SUGGESTED = 3;
    private static final int COMPARED = 20;

    /** More than are suggested, since some will turn out to be other offers'. */
    private static final int KEPT = 6;

    /** Names that are less alike share no more than a common word. */
    private static final double LEAST_LIKENESS = 0.2;

    private static final double PER_OBJECTION = 0.1;
    private static final double LEAST_LIKELY = 0.6;
    private static final double LEAST_LEAD = 0.07;
    private static final double HIGHEST = 1.3;

    private final List<NamedOffer> offers;
    private final List<NamedProduct> products;
    private final Brands brands;
    private final List<Entry[]> offerWords;
    private final List<Entry[]> productWords;

    /** For each product, the scores of the two offers that fit it best. */
    private final float[] best;

    private final float[] secondBest;

    /** A product's place, with its score by the names alone. */
    private record Scored(int product, float score) {}

    /** The same, with its score once all else has been weighed. */
    private record Ranked(Scored byName, NamePair pair, List<Objection> objections, double score) {}

    private NameMatcher(List<NamedOffer> offers, List<NamedProduct> products) {
        Lexicon lexicon = new Lexicon();
        this.offers = offers;
        this.products = products;
        this.brands = new Brands(offers, products);
        this.offerWords = offers.stream()
                .map(offer -> lexicon.add(wordsOf(offer.name(), offer.brand()), true))
                .toList();
        this.productWords = products.stream()
                .map(product -> lexicon.add(wordsOf(product.name(), product.brand()), false))
                .toList();
        this.best = new float[products.size()];
        this.secondBest = new float[products.size()];
    }

    /**
     * One for each offer, in their order.
     *
     * @param heartbeat called for each offer; it may throw to give up
     */
    public static List<Suggestion> suggest(List<NamedOffer> offers, List<NamedProduct> products, Runnable heartbeat) {
        NameMatcher matcher = new NameMatcher(offers, products);
        List<List<Scored>> nearest = matcher.compareAll(heartbeat);
        List<Suggestion> suggestions = new ArrayList<>(offers.size());
        for (int offer = 0; offer < offers.size(); offer++) {
            suggestions.add(matcher.suggestionFor(offer, nearest.set(offer, List.of())));
        }
        return suggestions;
    }

    /** For a product that a person has looked up. */
    public static Candidate candidate(NamedOffer offer, NamedProduct product) {
        Brands brands = new Brands(List.of(offer), List.of(product));
        return new Candidate(product, 0, objections(offer, product, NamePair.of(offer.name(), product.name()), brands));
    }

    private List<List<Scored>> compareAll(Runnable heartbeat) {
        CandidateIndex index = new CandidateIndex(productWords);
        Trigrams trigrams = new Trigrams(offerWords, productWords);
        List<List<Scored>> nearest = new ArrayList<>(offers.size());
        for (Entry[] words : offerWords) {
            heartbeat.run();
            trigrams.focusOn(words);
            List<Scored> found = new ArrayList<>();
            for (int product : index.nearest(words, COMPARED)) {
                NamePair pair = new NamePair(words, productWords.get(product));
                double likeness = pair.likeness(trigrams.cosineWith(productWords.get(product)));
                if (likeness >= LEAST_LIKENESS) {
                    float score =
                            (float) (likeness - PER_OBJECTION * pair.clashes().size());
                    found.add(new Scored(product, score));
                    secondBest[product] = Math.max(secondBest[product], Math.min(score, best[product]));
                    best[product] = Math.max(score, best[product]);
                }
            }
            found.sort(Comparator.comparingDouble(scored -> -scored.score));
            nearest.add(List.copyOf(found.subList(0, Math.min(KEPT, found.size()))));
        }
        return nearest;
    }

    private Suggestion suggestionFor(int offer, List<Scored> nearest) {
        List<Ranked> ranked = nearest.stream()
                .map(scored -> rank(offer, scored))
                .sorted(Comparator.comparingDouble(one -> -one.score))
                .limit(SUGGESTED)
                .toList();
        List<Candidate> candidates = ranked.stream()
                .map(one -> new Candidate(
                        products.get(one.byName.product),
                        (int) Math.round(100 * Math.max(0, one.score) / HIGHEST),
                        one.objections))
                .toList();
        boolean likely = !ranked.isEmpty() && isLikely(offers.get(offer), ranked.get(0), nearest);
        return new Suggestion(offers.get(offer), candidates, likely);
    }

    private Ranked rank(int offer, Scored scored) {
        NamePair pair = new NamePair(offerWords.get(offer), productWords.get(scored.product));
        List<Objection> objections = objections(offers.get(offer), products.get(scored.product), pair, brands);
        double behindBestOffer = Math.max(0, best[scored.product] - scored.score);
        int beyondNames = objections.size() - pair.clashes().size();
        return new Ranked(scored, pair, objections, scored.score - behindBestOffer - PER_OBJECTION * beyondNames);
    }

    /** The lead is by the names alone. A cost may speak against a pair, but must not decide between two of one name. */
    private boolean isLikely(NamedOffer offer, Ranked first, List<Scored> nearest) {
        Scored own = first.byName;
        return !offer.disputed()
                && first.objections.isEmpty()
                && own.score >= LEAST_LIKELY
                && own.score - secondBest[own.product] >= LEAST_LEAD
                && nearest.stream().allMatch(other -> other.equals(own) || own.score - other.score >= LEAST_LEAD)
                && (first.pair.hasSameWords() || first.pair.isSameModel() || differOnlyInBrandColumn(offer, own));
    }

    private boolean differOnlyInBrandColumn(NamedOffer offer, Scored scored) {
        NamedProduct product = products.get(scored.product);
        return (offer.brand() == null) != (product.brand() == null)
                && NamePair.of(offer.name(), product.name()).hasSameWords();
    }

    private static List<Objection> objections(NamedOffer offer, NamedProduct product, NamePair pair, Brands brands) {
        Set<Objection> objections = pair.clashes();
        if (brands.differ(offer, product)) {
            objections.add(Objection.BRAND);
        }
        if (Barcodes.differ(offer.barcode(), product.barcode())) {
            objections.add(Objection.BARCODE);
        }
        if (!offer.fits(product.price())) {
            objections.add(Objection.COST);
        }
        if (product.taken()) {
            objections.add(Objection.TAKEN);
        }
        if (product.parent()) {
            objections.add(Objection.PARENT);
        }
        return List.copyOf(objections);
    }

    /** One side often has the brand in the name, and the other in a column. */
    private static List<NameReader.Placed> wordsOf(String name, @Nullable String brand) {
        boolean adds = brand != null && !ProductMatcher.plain(name).contains(ProductMatcher.plain(brand));
        return NameReader.read(adds ? name + " · " + brand : name);
    }
}
