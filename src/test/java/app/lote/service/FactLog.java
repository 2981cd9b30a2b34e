package app.lote.service;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Every value that a job has given, for a model. The latest job's counts, and an undo just removes a job's. */
final class FactLog {
    private final List<Fact> facts = new ArrayList<>();

    /** A job. One that accepts a held list has the precedence of that list. */
    record Author(long id, long precedence) {}

    private record Fact(Author author, String key, Object value) {}

    /** Returns false if the value is outdated. */
    boolean give(Author author, String key, Object value) {
        return !isOutdated(author, key, value) && facts.add(new Fact(author, key, value));
    }

    /** For a fact that merely follows from the job's others, and so is never outdated. It must have been given before. */
    void follow(Author author, String key, Object value) {
        long last = giving(key).get(giving(key).size() - 1).author().precedence();
        facts.add(new Fact(new Author(author.id(), Math.max(last, author.precedence())), key, value));
    }

    /** Whether a later job has given another value, or several have given one. */
    boolean isOutdated(Author author, String key, Object value) {
        long later = giving(key).stream()
                .map(Fact::author)
                .filter(other -> other.precedence() > author.precedence())
                .distinct()
                .count();
        return later > (Objects.equals(get(key), value) ? 1 : 0);
    }

    Object get(String key) {
        List<Fact> given = giving(key);
        return given.isEmpty() ? null : given.get(given.size() - 1).value();
    }

    boolean is(String key) {
        return Boolean.TRUE.equals(get(key));
    }

    boolean isGivenSince(Author author, String key) {
        return giving(key).stream().anyMatch(fact -> fact.author().precedence() >= author.precedence());
    }

    /** Clears the present value in a way that no undo reverses. */
    void erase(String key) {
        Fact last = giving(key).get(giving(key).size() - 1);
        facts.set(facts.lastIndexOf(last), new Fact(last.author(), key, null));
    }

    void undo(long job) {
        facts.removeIf(fact -> fact.author().id() == job);
    }

    private List<Fact> giving(String key) {
        return facts.stream()
                .filter(fact -> fact.key().equals(key))
                .sorted(Comparator.comparingLong(fact -> fact.author().precedence()))
                .toList();
    }
}
