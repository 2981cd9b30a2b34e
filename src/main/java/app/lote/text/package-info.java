/** Messages as codes with arguments, and their wording in each language. */
@NullMarked
package app.lote.text;

import org.jspecify.annotations.NullMarked;
