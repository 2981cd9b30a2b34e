package app.lote.remote.price;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.model.source.ReplyRule;
import app.lote.remote.json.JsonScan;
import app.lote.remote.secret.SecretMask;
import app.lote.support.Failure;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Matches the items in a reply's body to the SKUs that were asked for. */
final class ReplyReader {
    /** A pattern for a much longer text could overflow the stack. */
    private static final int LONGEST_WRITTEN_SKU = 1000;

    private final PriceSource source;
    private final VendorApi api;
    private final SecretMask mask;
    private final ItemReader itemReader;
    private final JsonScan scan;
    private final AtomicInteger longestList = new AtomicInteger();

    ReplyReader(PriceSource source, SecretMask mask) {
        this.source = source;
        this.mask = mask;
        api = VendorApi.of(source);
        itemReader = new ItemReader(source, mask);
        Set<String> rulePointers =
                source.reply().rules().stream().map(ReplyRule::pointer).collect(Collectors.toSet());
        scan = new JsonScan(source.reply().items(), itemReader.pointers(), rulePointers);
    }

    /** Throws only if the connection fails. */
    LookupOutcome read(List<String> skus, int status, InputStream body) throws IOException {
        Matches matches = new Matches(skus);
        JsonScan.Result reply;
        try {
            reply = scan.read(body, matches::add).orElse(null);
        } catch (JsonScan.TooLarge tooLarge) {
            return fault("price.fault.too-large", JsonScan.MOST_MEGABYTES);
        }
        if (reply == null) {
            return notJson(status);
        }
        for (ReplyRule rule : source.reply().rules()) {
            String value = reply.values().get(rule.pointer());
            if (value != null && rule.values().contains(value)) {
                return meaningOf(rule, skus);
            }
        }
        if (status == 404) {
            return api.says404ForUnknownSku() ? notFound(skus) : wrongAddress(status, "price.stop.wrong-address");
        }
        if (status / 100 != 2) {
            return fault("price.fault.status", status);
        }
        if (reply.shape() == JsonToken.BEGIN_ARRAY) {
            return matches.inList();
        }
        return reply.shape() == JsonToken.BEGIN_OBJECT
                ? matches.inLoneObject()
                : fault(
                        "price.fault.no-list",
                        source.reply().items().isEmpty() ? "/" : source.reply().items());
    }

    private LookupOutcome notJson(int status) {
        if (status != 404 && status / 100 != 2) {
            return fault("price.fault.status", status);
        }
        if (api.isWordPress()) {
            return wrongAddress(status, "price.stop.permalinks");
        }
        if (status != 404) {
            return fault("price.fault.not-json");
        }
        return api.says404ForUnknownSku()
                ? LookupOutcome.failed(LookupOutcome.Kind.MISSING_PAGE, "price.fault.status", status)
                : wrongAddress(status, "price.stop.wrong-address");
    }

    private LookupOutcome wrongAddress(int status, String code) {
        Message why = status == 404 ? Message.of("price.fault.status", status) : Message.of("price.fault.not-json");
        return LookupOutcome.refused(why, Failure.of(Reason.BAD_SOURCE, code, source.label()));
    }

    private LookupOutcome meaningOf(ReplyRule rule, List<String> skus) {
        return switch (rule.meaning()) {
            case THROTTLED -> new LookupOutcome.Throttled(null);
            case NOT_FOUND -> notFound(skus);
            case DOWN -> LookupOutcome.failed(LookupOutcome.Kind.DOWN, "price.fault.maintenance");
            case REFUSED -> LookupOutcome.fatal(Reason.UNAUTHORIZED, "price.stop.key-refused", source.label());
            case WRONG_ADDRESS -> LookupOutcome.fatal(Reason.BAD_SOURCE, "price.stop.wrong-address", source.label());
        };
    }

    /**
     * For several SKUs, "not found" does not say which. No quote is given, so they are asked for in smaller requests.
     */
    private static LookupOutcome notFound(List<String> skus) {
        return new LookupOutcome.Answered(skus.size() == 1 ? Map.of(skus.get(0), new Quote.Unknown()) : Map.of());
    }

    private static LookupOutcome fault(String code, Object... arguments) {
        return LookupOutcome.failed(LookupOutcome.Kind.OTHER, code, arguments);
    }

    private final class Matches {
        private final List<String> skus;
        private final Map<String, Quote> quotes = new HashMap<>();

        /** For a SKU that was asked for, the one in the reply that differs from it only by case. */
        private final Map<String, String> otherCase = new HashMap<>();

        private final Map<String, List<String>> askedIgnoringCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private Map<String, String> lastItem = Map.of();
        private int items;
        private boolean anySku;
        private boolean ambiguous;

        Matches(List<String> skus) {
            this.skus = skus;
            skus.forEach(sku -> askedIgnoringCase
                    .computeIfAbsent(sku, any -> new ArrayList<>())
                    .add(sku));
        }

        void add(Map<String, String> item) {
            items++;
            lastItem = item;
            String sku = item.get(itemReader.skuPointer());
            if (sku == null) {
                return;
            }
            anySku = true;
            List<String> alike = askedIgnoringCase.getOrDefault(sku, List.of());
            List<String> same = alike.contains(sku) ? List.of(sku) : List.of();
            if (api == VendorApi.WOOCOMMERCE_STORE && sku.contains("&") && sku.length() <= LONGEST_WRITTEN_SKU) {
                alike = skus.stream()
                        .filter(WordPressText.originalsOf(sku, true))
                        .toList();
                same = alike.stream()
                        .filter(WordPressText.originalsOf(sku, false))
                        .toList();
            }
            ambiguous |= same.size() > 1;
            same.forEach(asked -> quotes.merge(asked, itemReader.quoteOf(item), ItemReader::agreed));
            alike.forEach(asked -> otherCase.put(asked, sku));
        }

        private void explainOtherCases() {
            otherCase.forEach((asked, named) -> quotes.computeIfAbsent(
                    asked, any -> new Quote.Unusable(Message.of("price.row.other-case", mask.quote(named)))));
        }

        LookupOutcome inList() {
            if (items > 0 && !anySku) {
                return fault("price.fault.no-sku", itemReader.skuPointer());
            }
            if (ambiguous) {
                return new LookupOutcome.Answered(Map.of());
            }
            Integer pageSize = source.reply().pageSize();
            // Where the size of a page is not known, any list as long as the longest so far may have been cut.
            boolean full = items > 0
                    && items >= (pageSize != null ? pageSize : longestList.accumulateAndGet(items, Math::max));
            boolean filterIgnored = items > 0 && quotes.isEmpty() && otherCase.isEmpty();
            if (skus.size() == 1 && full && pageSize != null && otherCase.isEmpty()) {
                quotes.putIfAbsent(skus.get(0), new Quote.Unusable(Message.of("price.row.full-page", items)));
            } else if (skus.size() == 1 || !(full || filterIgnored)) {
                explainOtherCases();
                skus.forEach(sku -> quotes.putIfAbsent(sku, new Quote.Unknown()));
            }
            return new LookupOutcome.Answered(quotes);
        }

        LookupOutcome inLoneObject() {
            String named = lastItem.get(itemReader.skuPointer());
            if (named == null && source.reply().sku() != null) {
                return fault("price.fault.no-sku", source.reply().sku());
            }
            if (named == null && !lastItem.containsKey(source.reply().price())) {
                return fault("price.fault.no-price", source.reply().price());
            }
            if (skus.size() == 1) {
                explainOtherCases();
            }
            if (skus.size() == 1 && quotes.isEmpty()) {
                quotes.put(
                        skus.get(0),
                        named == null
                                ? itemReader.quoteOf(lastItem)
                                : new Quote.Unusable(Message.of("price.row.other-sku", mask.quote(named))));
            }
            return new LookupOutcome.Answered(quotes);
        }
    }
}
