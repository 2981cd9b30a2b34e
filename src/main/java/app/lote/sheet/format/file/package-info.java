/** The bytes of a sheet, taken out of gzip or ZIP if it is packed. */
@NullMarked
package app.lote.sheet.format.file;

import org.jspecify.annotations.NullMarked;
