package app.lote.model.naming;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The products that an offer may be for.
 *
 * @param candidates the best first
 * @param likely whether the first is so sure that a person may confirm it together with others
 */
public record Suggestion(NamedOffer offer, List<Candidate> candidates, boolean likely) {
    /** The score is from 0 to 100, and only orders: it is no probability. */
    public record Candidate(NamedProduct product, int score, List<Objection> objections) {}

    /** The SKU for the code of each one that is likely, in their order. */
    public static Map<String, String> likelyTies(List<Suggestion> suggestions) {
        Map<String, String> ties = new LinkedHashMap<>();
        suggestions.stream()
                .filter(Suggestion::likely)
                .forEach(one ->
                        ties.put(one.code(), one.candidates.get(0).product.sku()));
        return ties;
    }

    public String code() {
        return offer.code();
    }
}
