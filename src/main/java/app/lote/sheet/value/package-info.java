/** Numbers, currencies and text as people write them in cells. */
@NullMarked
package app.lote.sheet.value;

import org.jspecify.annotations.NullMarked;
