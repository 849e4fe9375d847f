/** The JSON files that the workbench stores, as docs/file-format.md describes them. */
package gcworkbench.store.format;
