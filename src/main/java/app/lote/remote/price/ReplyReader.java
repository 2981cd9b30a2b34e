package app.lote.remote.price;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.model.source.ReplyRule;
import app.lote.remote.secret.SecretMask;
import app.lote.support.Reason;
import app.lote.text.Message;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Matches the items in a reply's body to the SKUs that were asked for. */
final class ReplyReader {
    private final PriceSource source;
    private final SecretMask mask;
    private final ItemReader itemReader;
    private final JsonScan scan;
    private final AtomicInteger longestList = new AtomicInteger();

    ReplyReader(PriceSource source, SecretMask mask) {
        this.source = source;
        this.mask = mask;
        itemReader = new ItemReader(source, mask);
        Set<String> rulePointers =
                source.rules().stream().map(ReplyRule::pointer).collect(Collectors.toSet());
        scan = new JsonScan(source.items(), itemReader.pointers(), rulePointers);
    }

    /** Throws only if the connection fails. */
    LookupOutcome read(List<String> skus, int status, InputStream body) throws IOException {
        Matches matches = new Matches(skus);
        JsonScan.Result reply;
        try {
            reply = scan.read(body, matches::add);
        } catch (StreamConstraintsException tooLarge) {
            return fault("price.fault.too-large", JsonScan.MOST_MEGABYTES);
        } catch (JsonProcessingException | CharConversionException garbled) {
            return status == 404
                    ? LookupOutcome.failed(LookupOutcome.Kind.MISSING_PAGE, "price.fault.status", status)
                    : status / 100 == 2 ? fault("price.fault.not-json") : fault("price.fault.status", status);
        }
        for (ReplyRule rule : source.rules()) {
            String value = reply.values().get(rule.pointer());
            if (value != null && rule.values().contains(value)) {
                return meaningOf(rule, skus);
            }
        }
        if (status / 100 != 2) {
            return status == 404 ? notFound(skus) : fault("price.fault.status", status);
        }
        if (reply.shape() == JsonToken.START_ARRAY) {
            return matches.inList();
        }
        return reply.shape() == JsonToken.START_OBJECT
                ? matches.inLoneObject()
                : fault("price.fault.no-list", source.items().isEmpty() ? "/" : source.items());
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

    /** Of several SKUs, "not found" may mean any one of them. */
    private static LookupOutcome notFound(List<String> skus) {
        return new LookupOutcome.Answered(skus.size() == 1 ? Map.of(skus.get(0), new Quote.Unknown()) : Map.of());
    }

    private static LookupOutcome fault(String code, Object... arguments) {
        return LookupOutcome.failed(LookupOutcome.Kind.OTHER, code, arguments);
    }

    private final class Matches {
        private final List<String> skus;
        private final Set<String> asked;
        private final Map<String, Quote> quotes = new HashMap<>();
        private Map<String, String> lastItem = Map.of();
        private int items;
        private boolean anySku;

        Matches(List<String> skus) {
            this.skus = skus;
            asked = Set.copyOf(skus);
        }

        void add(Map<String, String> item) {
            items++;
            lastItem = item;
            String sku = item.get(itemReader.skuPointer());
            anySku |= sku != null;
            if (sku != null && asked.contains(sku)) {
                quotes.merge(sku, itemReader.quoteOf(item), ItemReader::agreed);
            }
        }

        LookupOutcome inList() {
            if (items > 0 && !anySku) {
                return fault("price.fault.no-sku", itemReader.skuPointer());
            }
            Integer pageSize = source.pageSize();
            // Where the size of a page is not known, any list as long as the longest so far may have been cut.
            boolean full = items > 0
                    && items >= (pageSize != null ? pageSize : longestList.accumulateAndGet(items, Math::max));
            boolean filterIgnored = items > 0 && quotes.isEmpty();
            if (skus.size() == 1 && full && pageSize != null) {
                quotes.putIfAbsent(skus.get(0), new Quote.Unusable(Message.of("price.row.full-page", items)));
            } else if (skus.size() == 1 || !(full || filterIgnored)) {
                skus.forEach(sku -> quotes.putIfAbsent(sku, new Quote.Unknown()));
            }
            return new LookupOutcome.Answered(quotes);
        }

        LookupOutcome inLoneObject() {
            String named = lastItem.get(itemReader.skuPointer());
            if (named == null && source.sku() != null) {
                return fault("price.fault.no-sku", source.sku());
            }
            if (named == null && !lastItem.containsKey(source.price())) {
                return fault("price.fault.no-price", source.price());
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
