package app.lote.remote.price;

import static java.util.Objects.requireNonNullElse;

import app.lote.model.source.PriceSource;
import app.lote.model.source.Quote;
import app.lote.remote.json.JsonScan;
import app.lote.remote.secret.SecretMask;
import app.lote.text.Message;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the price of one item of a reply, or says why it cannot be trusted. */
final class ItemReader {
    static final Pattern SCALE = Pattern.compile("[0-9]");

    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,40}(\\.[0-9]{1,60})?([eE][+-]?[0-9]{1,2})?");
    private static final Pattern CURRENCY = Pattern.compile("[\\p{L}\\p{Sc}0-9 .]{1,20}");
    private static final int MOST_WHOLE_DIGITS = 15;
    private static final int MOST_DECIMALS = 20;

    /** Members of an item of WooCommerce's Store API, which always gives a number as the price. */
    private static final String PURCHASABLE = "/is_purchasable";

    private static final String PRICE_RANGE = "/prices/price_range";

    /** While a Shopify variant is on sale, its regular price stands here. */
    private static final String COMPARE_AT = "/compareAtPrice";

    private final PriceSource.Reply reply;
    private final boolean shopify;
    private final boolean storeApi;
    private final SecretMask mask;

    ItemReader(PriceSource source, SecretMask mask) {
        reply = source.reply();
        this.mask = mask;
        shopify = VendorApi.of(source) == VendorApi.SHOPIFY;
        storeApi = VendorApi.of(source) == VendorApi.WOOCOMMERCE_STORE;
    }

    String skuPointer() {
        return requireNonNullElse(reply.sku(), "/sku");
    }

    Set<String> pointers() {
        return Stream.concat(
                        Stream.of(
                                skuPointer(),
                                reply.price(),
                                reply.currency(),
                                reply.scale(),
                                shopify ? COMPARE_AT : null),
                        storeApi ? Stream.of(PURCHASABLE, PRICE_RANGE) : Stream.empty())
                .filter(pointer -> pointer != null && pointer.startsWith("/"))
                .collect(Collectors.toSet());
    }

    Quote quoteOf(Map<String, String> item) {
        String text = item.getOrDefault(reply.price(), "").strip();
        // A product that is given away has the price 0 too, but can be bought.
        if (text.isEmpty() || (storeApi && text.equals("0") && !"true".equals(item.get(PURCHASABLE)))) {
            return unusable("price.row.no-price", reply.price());
        }
        if (storeApi && JsonScan.NOT_PLAIN.equals(item.get(PRICE_RANGE))) {
            return unusable("price.row.price-range");
        }
        if (!NUMBER.matcher(text).matches()) {
            return unusable("price.row.not-a-price", mask.quote(text));
        }
        String compareAt = item.getOrDefault(COMPARE_AT, "");
        if (shopify
                && NUMBER.matcher(compareAt).matches()
                && new BigDecimal(compareAt).compareTo(new BigDecimal(text)) > 0) {
            return quoteOf(compareAt, item);
        }
        return quoteOf(text, item);
    }

    private Quote quoteOf(String text, Map<String, String> item) {
        String scale = requireNonNullElse(reply.scale(), "0");
        String places = scale.startsWith("/") ? item.getOrDefault(scale, "") : scale;
        if (!SCALE.matcher(places).matches()) {
            return unusable("price.row.no-scale", scale);
        }
        BigDecimal price = new BigDecimal(text).movePointLeft(Integer.parseInt(places));
        return isPlausible(price.stripTrailingZeros())
                ? new Quote.Found(price.setScale(Math.max(0, price.scale())), currencyOf(item))
                : unusable("price.row.not-a-price", mask.quote(text));
    }

    /** Merges the quotes of a SKU that is twice in one reply. They are usable only if they are equal. */
    static Quote agreed(Quote first, Quote second) {
        if (!(first instanceof Quote.Found one)) {
            return first;
        }
        if (!(second instanceof Quote.Found other)) {
            return second;
        }
        boolean same = one.price().compareTo(other.price()) == 0 && Objects.equals(one.currency(), other.currency());
        return same ? first : unusable("price.row.two-prices", shown(one), shown(other));
    }

    private static Message shown(Quote.Found quote) {
        return quote.currency() == null
                ? Message.of("price.amount", quote.price())
                : Message.of("price.amount-in", quote.price(), quote.currency());
    }

    private static boolean isPlausible(BigDecimal price) {
        return price.signum() >= 0
                && price.precision() - price.scale() <= MOST_WHOLE_DIGITS
                && price.scale() <= MOST_DECIMALS;
    }

    private @Nullable String currencyOf(Map<String, String> item) {
        String text = mask.hide(item.getOrDefault(reply.currency(), "").strip());
        if (!CURRENCY.matcher(text).matches()) {
            return null;
        }
        return text.length() == 3 ? text.toUpperCase(Locale.ROOT) : text;
    }

    private static Quote unusable(String code, Object... arguments) {
        return new Quote.Unusable(Message.of(code, arguments));
    }
}
