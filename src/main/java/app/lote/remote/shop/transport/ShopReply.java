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
 * @param redirect where the shop points instead of answering
 */
public record ShopReply(
        int status,
        Headers headers,
        JsonNode body,
        @Nullable HttpUrl redirect) {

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
