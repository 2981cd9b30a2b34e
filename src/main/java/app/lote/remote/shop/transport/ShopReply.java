package app.lote.remote.shop.transport;

import app.lote.remote.json.JsonNode;
import java.util.OptionalLong;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * A shop's whole reply.
 *
 * @param body missing if it is not JSON
 * @param otherText the body if it is not JSON, and otherwise empty
 * @param redirect where the shop points instead of answering
 */
public record ShopReply(
        int status,
        Headers headers,
        JsonNode body,
        String otherText,
        @Nullable HttpUrl redirect) {

    public ShopReply withStatus(int other) {
        return new ShopReply(other, headers, body, otherText, redirect);
    }

    public boolean isWebPage() {
        return EmbeddedJson.isWebPage(otherText);
    }

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    public OptionalLong number(String header) {
        String value = headers.get(header);
        return value != null && value.matches("[0-9]{1,15}")
                ? OptionalLong.of(Long.parseLong(value))
                : OptionalLong.empty();
    }
}
