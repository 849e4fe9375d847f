/** A heap dump's holders and classes as text and as CSV. */
package gcworkbench.report.dump;
