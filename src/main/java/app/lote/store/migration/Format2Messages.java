package app.lote.store.migration;

import java.util.Map;

/** Gives stored messages today's codes. A message is a JSON array that starts with its code, and may hold others. */
final class Format2Messages {
    /** Today's code, by the way in which a message with the old one starts. */
    private static final Map<String, String> RENAMED = Map.of(
            "[\"format.limit.merges\"", "sheet.limit.merges",
            "[\"connector.stop.demo-file\"", "core.migration.demo-file");

    private Format2Messages() {}

    static String upgrade(String json) {
        String upgraded = json;
        for (Map.Entry<String, String> code : RENAMED.entrySet()) {
            upgraded = upgraded.replace(code.getKey(), "[\"" + code.getValue() + "\"");
        }
        return upgraded;
    }
}
