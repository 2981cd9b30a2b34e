package app.lote.testing;

import app.lote.model.source.PriceSource;
import app.lote.model.source.ReplyRule;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import java.util.List;

/** Makes a price source that differs from another in the few fields that a test is about. */
public final class SourceBuilder {
    private static final Gson GSON =
            new GsonBuilder().serializeSpecialFloatingPointValues().create();

    private final JsonObject source;

    public SourceBuilder() {
        this(PriceSource.ofUrl(""));
    }

    public SourceBuilder(PriceSource base) {
        source = GSON.toJsonTree(base).getAsJsonObject();
    }

    public SourceBuilder name(String value) {
        return set(source, "name", value);
    }

    public SourceBuilder url(String value) {
        return set(source, "url", value);
    }

    public SourceBuilder body(String value) {
        return set(source.getAsJsonObject("request"), "body", value);
    }

    public SourceBuilder headers(List<String> value) {
        return set(source.getAsJsonObject("request"), "headers", value);
    }

    public SourceBuilder perRequest(int value) {
        return set(source.getAsJsonObject("request"), "perRequest", value);
    }

    public SourceBuilder basic(boolean value) {
        return set(source.getAsJsonObject("auth"), "basic", value);
    }

    public SourceBuilder secretEnv(String value) {
        return set(source.getAsJsonObject("auth"), "secretEnv", value);
    }

    public SourceBuilder allowHttp(boolean value) {
        return set(source.getAsJsonObject("auth"), "allowHttp", value);
    }

    public SourceBuilder items(String value) {
        return set(source.getAsJsonObject("reply"), "items", value);
    }

    public SourceBuilder sku(String value) {
        return set(source.getAsJsonObject("reply"), "sku", value);
    }

    public SourceBuilder price(String value) {
        return set(source.getAsJsonObject("reply"), "price", value);
    }

    public SourceBuilder currency(String value) {
        return set(source.getAsJsonObject("reply"), "currency", value);
    }

    public SourceBuilder scale(String value) {
        return set(source.getAsJsonObject("reply"), "scale", value);
    }

    public SourceBuilder rules(List<ReplyRule> value) {
        return set(source.getAsJsonObject("reply"), "rules", value);
    }

    public SourceBuilder pageSize(Integer value) {
        return set(source.getAsJsonObject("reply"), "pageSize", value);
    }

    public SourceBuilder lookups(int value) {
        return set(source.getAsJsonObject("load"), "lookups", value);
    }

    public SourceBuilder rate(Double value) {
        return set(source.getAsJsonObject("load"), "rate", value);
    }

    public SourceBuilder timeoutSeconds(int value) {
        return set(source.getAsJsonObject("load"), "timeoutSeconds", value);
    }

    public PriceSource build() {
        return GSON.fromJson(source, PriceSource.class);
    }

    private SourceBuilder set(JsonObject group, String field, Object value) {
        group.add(field, GSON.toJsonTree(value));
        return this;
    }
}
