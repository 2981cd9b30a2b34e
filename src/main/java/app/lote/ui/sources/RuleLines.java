package app.lote.ui.sources;

import app.lote.model.source.ReplyRule;
import app.lote.support.Failure;
import app.lote.support.Keyed;
import app.lote.support.Reason;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reply rules as lines such as {@code throttled /error/code 6, 7}. */
final class RuleLines {
    private static final Pattern LINE = Pattern.compile("(\\S+)\\s+(\\S+)\\s+(.+)");

    private RuleLines() {}

    static String write(List<ReplyRule> rules) {
        return rules.stream()
                .map(rule -> rule.meaning().key() + " " + rule.pointer() + " " + String.join(", ", rule.values()))
                .collect(Collectors.joining("\n"));
    }

    static List<ReplyRule> read(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(RuleLines::rule)
                .toList();
    }

    private static ReplyRule rule(String line) {
        Matcher parts = LINE.matcher(line);
        Optional<ReplyRule.Meaning> meaning =
                parts.matches() ? Keyed.find(ReplyRule.Meaning.class, parts.group(1)) : Optional.empty();
        return meaning.map(known ->
                        new ReplyRule(parts.group(2), List.of(parts.group(3).split("\\s*,\\s*", -1)), known))
                .orElseThrow(() -> Failure.of(Reason.INVALID, "sources.request.bad-rule", line));
    }
}
