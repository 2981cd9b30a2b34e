package app.lote.model.sheet;

import java.util.Set;

/**
 * A sign that several currencies share, such as {@code $}. It names none of them, but rules all others out.
 *
 * @param codes the currencies that are written with it
 */
public record CurrencySign(String text, Set<String> codes) {}
