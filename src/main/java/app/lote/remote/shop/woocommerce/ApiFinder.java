package app.lote.remote.shop.woocommerce;

import app.lote.remote.shop.transport.ShopErrors;
import app.lote.remote.shop.transport.ShopHttp;
import app.lote.remote.shop.transport.ShopReply;
import app.lote.support.Reason;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jsoup.Jsoup;

/** Finds the address of WordPress's API, which each of its pages names. The key is not sent for that. */
final class ApiFinder {
    private static final String RELATION = "https://api.w.org/";
    private static final Pattern LINK = Pattern.compile("<([^>]+)>\\s*;\\s*rel=\"?" + Pattern.quote(RELATION));
    private static final int MOST_REDIRECTS = 3;

    private final ShopHttp http;
    private final ShopErrors errors;
    private final HttpUrl address;

    ApiFinder(ShopHttp http) {
        this.http = http;
        errors = http.errors();
        address = http.url("").build();
    }

    /** Asks the page at the shop's address. Fails if the key could not be used at the API that it names. */
    Optional<HttpUrl> find() {
        return namedBy(page());
    }

    /** The page at the shop's address, which is not judged yet. */
    ShopReply page() {
        ShopReply reply = http.send(new Request.Builder().url(address));
        for (int redirects = 0; redirects < MOST_REDIRECTS && reply.redirect() != null; redirects++) {
            if (!errors.isOwnServer(reply.redirect())) {
                throw errors.movedTo(reply.redirect());
            }
            reply = http.send(new Request.Builder().url(reply.redirect()));
        }
        return reply;
    }

    Optional<HttpUrl> namedBy(ShopReply page) {
        return linkIn(page).map(address::resolve).map(this::usable);
    }

    /** A page that comes from a cache has lost its headers, but has the link in its head too. */
    private static Optional<String> linkIn(ShopReply reply) {
        Matcher header = LINK.matcher(String.join(",", reply.headers().values("Link")));
        return header.find()
                ? Optional.of(header.group(1))
                : Optional.ofNullable(Jsoup.parse(reply.otherText()).selectFirst("link[rel='" + RELATION + "']"))
                        .map(link -> link.attr("href"));
    }

    /** Only its path is taken: behind a proxy, WordPress may not know that it is reached over HTTPS. */
    private HttpUrl usable(HttpUrl api) {
        if (api.queryParameter("rest_route") != null) {
            throw errors.stop(Reason.BAD_SOURCE, "permalinks");
        }
        if (!api.host().equals(address.host())) {
            throw errors.movedTo(api);
        }
        return address.newBuilder().encodedPath(api.encodedPath()).build();
    }
}
