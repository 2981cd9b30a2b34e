package app.lote.remote.http;

import app.lote.remote.json.JsonNode;
import java.time.Clock;
import java.time.Instant;
import okhttp3.FormBody;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** The token of a Shopify app, by OAuth's client credentials grant, renewed before it ends. */
public final class ShopifyToken {
    public static final String HEADER = "X-Shopify-Access-Token";

    private static final int MOST_BYTES = 64 * 1024;
    private static final long USUAL_SECONDS = 24 * 3600;

    private final HttpCalls calls;
    private final HttpUrl endpoint;
    private final String secret;
    private final Clock clock;
    private @Nullable String token;
    private Instant renewAt = Instant.MIN;

    /** The shop answered, and gave no token. */
    public static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        private final int status;
        private final boolean appLacksAccess;

        private Refused(int status, String body) {
            // OAuth refuses a wrong client with 400.
            this.status = status == 400 ? 401 : status;
            appLacksAccess = body.contains("shop_not_permitted") || body.contains("app_not_installed");
        }

        public int status() {
            return status;
        }

        /** Whether the key is sound, but its app is not installed or belongs to another organization. */
        public boolean appLacksAccess() {
            return appLacksAccess;
        }
    }

    private record Reply(int status, String body) {}

    /** The secret is {@code client_id:client_secret}, or else an older app's token, which never changes. */
    public ShopifyToken(HttpCalls calls, String anyUrlOfShop, String secret, Clock clock) {
        this.calls = calls;
        this.secret = secret;
        this.clock = clock;
        endpoint = HttpUrl.get(anyUrlOfShop)
                .newBuilder()
                .encodedPath("/admin/oauth/access_token")
                .query(null)
                .build();
    }

    public synchronized String get() throws CallFailed, Refused {
        if (isFixed()) {
            return secret;
        }
        if (token == null || !clock.instant().isBefore(renewAt)) {
            token = fetch();
        }
        return token;
    }

    /** For a token that the shop refused. Returns whether {@link #get} can give another. */
    public synchronized boolean discard(String refused) {
        if (refused.equals(token)) {
            token = null;
        }
        return !isFixed();
    }

    private boolean isFixed() {
        return !secret.contains(":");
    }

    private String fetch() throws CallFailed, Refused {
        String[] client = secret.split(":", 2);
        FormBody form = new FormBody.Builder()
                .add("grant_type", "client_credentials")
                .add("client_id", client[0])
                .add("client_secret", client[1])
                .build();
        Reply reply = calls.send(
                new Request.Builder()
                        .url(endpoint)
                        .header("Accept", "application/json")
                        .post(form)
                        .build(),
                response ->
                        new Reply(response.code(), response.peekBody(MOST_BYTES).string()));
        JsonNode grant = JsonNode.parse(reply.body);
        String granted = grant.at("access_token").text();
        // Any other character would make OkHttp throw, with the token in its message.
        if (reply.status != 200 || !granted.matches("\\p{Graph}+")) {
            throw new Refused(reply.status, reply.body);
        }
        long seconds = Math.min(USUAL_SECONDS, grant.at("expires_in").whole(USUAL_SECONDS));
        renewAt = clock.instant().plusSeconds(seconds * 9 / 10);
        return granted;
    }
}
