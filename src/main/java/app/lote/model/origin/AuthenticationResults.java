package app.lote.model.origin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One Authentication-Results header (RFC 8601), in lower case. Much of it is copied from what the sender wrote, so nothing
 * within a comment or a quoted string counts as a result.
 *
 * @param server the name of whoever claims to have made the checks
 */
record AuthenticationResults(String server, List<Result> results) {
    /** Stands for the name that Microsoft's servers leave out. */
    static final String UNNAMED = "microsoft";

    private static final AuthenticationResults UNREADABLE = new AuthenticationResults("", List.of());
    private static final String EQUALS = "=";

    /** Such as dkim=pass header.d=example.com. */
    record Result(String method, String outcome, Map<String, String> properties) {
        boolean passed() {
            return outcome.equals("pass");
        }

        /** The domain in the first of these properties that it has, or empty. */
        String domain(String property, String otherwise) {
            return MailAddresses.domainOf(properties.getOrDefault(property, properties.getOrDefault(otherwise, "")));
        }
    }

    static AuthenticationResults parse(String header) {
        List<List<String>> clauses = clausesOf(MailAddresses.lowered(header));
        if (clauses.isEmpty() || clauses.get(0).isEmpty()) {
            return UNREADABLE;
        }
        boolean named = !clauses.get(0).contains(EQUALS);
        return new AuthenticationResults(
                named ? unquoted(clauses.get(0).get(0)) : UNNAMED,
                clauses.stream()
                        .skip(named ? 1 : 0)
                        .filter(words -> words.indexOf(EQUALS) == 1 && words.size() > 2)
                        .map(AuthenticationResults::resultOf)
                        .toList());
    }

    List<Result> of(String method) {
        return results.stream().filter(result -> result.method().equals(method)).toList();
    }

    /** Whether it only has checks that some providers put into headers of their own, above the one that counts. */
    boolean isPreamble() {
        return !results.isEmpty()
                && results.stream().allMatch(result -> result.method().matches("bimi|arc|x-.*"));
    }

    private static Result resultOf(List<String> words) {
        Map<String, String> properties = new HashMap<>();
        for (int at = 4; at + 1 < words.size(); at++) {
            if (words.get(at).equals(EQUALS)) {
                // One that stands twice may have been smuggled in by the sender, so neither counts.
                properties.merge(words.get(at - 1), unquoted(words.get(at + 1)), (first, second) -> "");
                at += 2;
            }
        }
        return new Result(words.get(0).replaceFirst("/.*", ""), words.get(2), properties);
    }

    private static String unquoted(String word) {
        return word.replace("\"", "");
    }

    /** The words between the semicolons, with each equals sign as one. Empty if a comment or a string is left open. */
    private static List<List<String>> clausesOf(String header) {
        List<List<String>> clauses = new ArrayList<>();
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        String text = header + ";";
        int comments = 0;
        boolean quoted = false;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter == '\\' && (quoted || comments > 0)) {
                at++;
            } else if (comments > 0) {
                comments += nesting(letter);
            } else if (quoted || !endsWord(letter, words)) {
                quoted ^= letter == '"';
                word.append(letter);
            } else {
                if (!word.isEmpty()) {
                    words.add(word.toString());
                    word.setLength(0);
                }
                if (letter == '=') {
                    words.add(EQUALS);
                } else if (letter == ';') {
                    clauses.add(List.copyOf(words));
                    words.clear();
                }
                comments = nesting(letter);
            }
        }
        return quoted || comments > 0 ? List.of() : clauses;
    }

    private static int nesting(char letter) {
        return letter == '(' ? 1 : letter == ')' ? -1 : 0;
    }

    /** A value may have equals signs of its own, as a signature in Base64 and a rewritten sender do. */
    private static boolean endsWord(char letter, List<String> earlier) {
        boolean inValue = !earlier.isEmpty() && earlier.get(earlier.size() - 1).equals(EQUALS);
        return letter == '(' || letter == ';' || Character.isWhitespace(letter) || (letter == '=' && !inValue);
    }
}
