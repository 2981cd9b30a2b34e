package app.lote.model.naming;

import java.util.ArrayList;
import java.util.List;

/** A name in parts, of which those are marked that another name lacks. Together they are the name as it is written. */
public record MarkedName(List<Part> parts) {
    public record Part(String text, boolean differs) {}

    public static MarkedName of(String name, String other) {
        NamePair pair = NamePair.of(name, other);
        List<NameReader.Placed> words = NameReader.read(name);
        List<Part> parts = new ArrayList<>();
        int at = 0;
        for (int i = 0; i < words.size(); i++) {
            NameReader.Placed word = words.get(i);
            if (pair.offerDiffersAt(i)) {
                parts.add(new Part(name.substring(at, word.start()), false));
                parts.add(new Part(name.substring(word.start(), word.end()), true));
                at = word.end();
            }
        }
        parts.add(new Part(name.substring(at), false));
        parts.removeIf(part -> part.text.isEmpty());
        return new MarkedName(parts);
    }
}
