/** Writes files so that a failure damages nothing. */
package gcworkbench.store.files;
