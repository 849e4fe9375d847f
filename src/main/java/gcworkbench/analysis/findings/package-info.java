/** What a rule is, and what it gives: a finding, with its symptoms and its remedies. */
package gcworkbench.analysis.findings;
