package app.lote.service;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules of recency and undo in their plainest form, with no journal and no inherited values: each field keeps every
 * value that a job has given it, and an undo just removes a job's.
 */
final class CatalogModel {
    static final String EXISTS = "exists";
    static final String LOCKED = "locked";
    static final List<String> FIELDS = List.of("name", "price", "stock", "aisle");

    private final List<Given> givens = new ArrayList<>();

    /** A job's row that was saved. A retry has its original's precedence. */
    private record Given(long job, long precedence, int row, String sku, Map<String, String> values) {}

    /** Returns whether any of the row's values was outdated. A null value clears its field. */
    boolean save(long job, long precedence, int row, String sku, Map<String, String> values) {
        if (value(sku, EXISTS) == null
                && !later(job, precedence, row, sku, EXISTS).isEmpty()) {
            return true;
        }
        Map<String, String> accepted = new HashMap<>(Map.of(EXISTS, "on"));
        boolean outdated = false;
        for (String field : values.keySet()) {
            List<Given> newer = later(job, precedence, row, sku, field);
            boolean same = Objects.equals(values.get(field), value(sku, field));
            long sources = newer.stream()
                    .map(given -> given.precedence() == precedence && given.job() < job ? given : given.job())
                    .distinct()
                    .count();
            boolean byHand = values.containsKey(LOCKED);
            if (sources > (same ? 1 : 0)) {
                outdated = true;
            } else if (!field.equals("price") || same || byHand || value(sku, LOCKED) == null) {
                accepted.put(field, values.get(field));
            }
        }
        givens.add(new Given(job, precedence, row, sku, accepted));
        return outdated;
    }

    void delete(long job, long precedence, String sku) {
        Map<String, String> cleared = new HashMap<>();
        Stream.of(EXISTS, LOCKED, "name", "price", "stock").forEach(field -> cleared.put(field, null));
        if (value(sku, "aisle") != null) {
            cleared.put("aisle", null);
        }
        givens.add(new Given(job, precedence, 1, sku, cleared));
    }

    /** Removes so many of the job's rows, from its last. */
    void undo(long job, int rows) {
        int left = rows;
        for (int i = givens.size() - 1; i >= 0 && left > 0; i--) {
            if (givens.get(i).job() == job) {
                givens.remove(i);
                left--;
            }
        }
    }

    /** Each product as "SKU name price stock aisle locked". */
    List<String> products() {
        return givens.stream()
                .map(Given::sku)
                .distinct()
                .sorted()
                .filter(sku -> value(sku, EXISTS) != null)
                .map(sku -> sku + " "
                        + FIELDS.stream().map(field -> value(sku, field)).toList() + (value(sku, LOCKED) != null))
                .toList();
    }

    /** That of the latest job and row that gave it. Whether a product exists goes by who said so last. */
    String value(String sku, String field) {
        List<Given> all = giving(sku, field);
        if (!field.equals(EXISTS)) {
            all.sort(Comparator.comparingLong(Given::precedence));
        }
        return all.isEmpty() ? null : all.get(all.size() - 1).values().get(field);
    }

    private List<Given> later(long job, long precedence, int row, String sku, String field) {
        return giving(sku, field).stream()
                .filter(given -> given.precedence() > precedence
                        || (given.precedence() == precedence
                                && given.job() != job
                                && (given.job() > job || given.row() > row)))
                .toList();
    }

    private List<Given> giving(String sku, String field) {
        return givens.stream()
                .filter(given -> given.sku().equals(sku) && given.values().containsKey(field))
                .collect(Collectors.toList());
    }
}
