- name: hunk-failed
  detail: apply
  strength: signature
  pattern:
    - 'hunk #\d+ failed|\d+ out of \d+ hunks? (failed|ignored)|saving rejects to file'
    - can't find file to patch|no file to patch|^\W*file to patch:|only garbage was found in the patch
    - 'reversed \(or previously applied\) patch detected|malformed patch at line|patch unexpectedly ends|assertion failed: hunk'
  example: 'Hunk #2 FAILED at 88.'
  near_miss: 'Hunk #2 succeeded at 88 with fuzz 1.'

- name: git-apply-failed
  detail: apply
  strength: signature
  pattern:
    - 'patch does not apply|error: patch failed:|corrupt patch at line|patch failed at \d+'
    - 'error: no valid patches in input|patch fragment without header|git diff header lacks filename'
  unless_post: apply (--check (--reverse|-R)|(--reverse|-R) --check).*\|\|
  example: 'error: src/ops.cc: patch does not apply'
  near_miss: Applied patch src/ops.cc cleanly.

- name: recipe-patch-failed
  detail: apply
  strength: signature
  pattern:
    - error applying patch \S*(\.patch|\.diff|[/@])|CONTENT_DOES_NOT_MATCH_TARGET|incorrect chunk|cannot find file to patch
    - couldn't apply patch file|can't determine patch level|applying patch failed|==> patch \S+ failed
    - (failed to|could not|cannot|unable to) apply (the )?patch\W+\S+\.(patch|diff)\b|patch \S+ (does not|failed to) apply
  unless: cannot find patch file|can't open patch
  example: ==> Patch /repo/packages/zlib/fix-configure.patch failed.
  near_miss: 'error when applying patch: the StatefulSet spec is forbidden'

- name: patch-step-failed
  detail: apply
  strength: symptom
  pattern:
    - (command|processerror).*\bpatch(\.exe)?'.*(non-zero|failed)|^\W*(\S*/)?patch'? '-s' '-p'
    - (\*\*\*|failed:) .*-patch\b|error applying patch command|when executing '.*\bpatch -p\d
    - patch step (for \S+ )?failed|failed to download or patch source
    - \b'?git'?,? '?(am|apply)\b.*returned non-zero
  example: 'make[2]: *** [CMakeFiles/dep-populate.dir/build.make:91: dep-populate-patch] Error 1'
  near_miss: 'make[2]: *** [CMakeFiles/dep.dir/build.make:91: dispatch.o] Error 1'

- name: patch-file-missing
  detail: file
  strength: signature
  pattern:
    - can't open patch|cannot find patch file|no file found for patch|can't find patch \S+|no such patch|NoSuchPatchError
    - couldn't find (file \S+\.(patch|diff) |patch (with|for|file))
    - \.(patch|diff)\W{0,3}(no such file|(was )?not found|does not exist|is missing)|no such file or directory\W+\S+\.(patch|diff)\b
    - (unable to load package for|not a regular file:|missing input file|no such target) \S+\.patch\b
  example: 'patch: **** Can''t open patch file fixes/alignment.patch : No such file or directory'
  near_miss: 'patch: applying fixes/alignment.patch'

- name: patch-download-failed
  detail: file
  strength: signature
  pattern:
    - checksum (verification )?(failed )?for \S*(\.patch|\.diff|patches)\b.*(failed)?
    - (failed to (fetch|download)|error downloading|unable to download).*(\.patch\b|\.diff\b|/patch/|patches\b)
    - fetching from \S*(\.patch|\.diff|/patch/|patches)\S* failed
  unless: \bok\b|passed|succe|verifying|no checksum|computed
  example: '==> Error: sha256 checksum failed for /stage/4075.patch'
  near_miss: '==> Error: sha256 checksum failed for /stage/zlib-1.3.tar.gz'

- name: patch-tool-missing
  detail: tool
  strength: signature
  pattern:
    - '(^|[ :/''"`])patch(\.exe)?\W{0,3}(command (is )?not found|not found|is not recognized as)|command not found: patch\b'
    - 'cannot run program "\S*patch(\.exe)?"|requires ''patch''|did not find ''patch'' in|dependency: ''patch'''
    - 'no such file or directory: ''patch''|(^|[ /])patch''?: no such file or directory|could not find patch \(missing'
    - non-zero return code\((127|256)\) when executing .*\bpatch
  unless: '\w\.patch\W{0,3}not found|\S+\.patch: no such'
  example: '/bin/sh: 1: patch: not found'
  near_miss: '/bin/sh: 1: patchelf: not found'

- name: patch-must-be-added
  detail: needed
  strength: symptom
  where: words
  pattern:
    - (add back|re-?add|restore|missing|lacks?|forgot|dropped|needs?|requires?) (the |a |this |that |an? upstream )?\W?\S+\.patch\b
    - \S+\.patch\W? (is|was|seems to be) (still )?(missing|needed|required|dropped)
    - (recipe|easyconfig|package|port|formula|feedstock|build) (\w+ )?(needs?|lacks?|is missing|requires?) (a|the|this|that) (\w+ )?patch\b
    - (need|needs|have|has) to (backport|carry|cherry-pick|apply|add) (a|the|this|that) (\w+ )?patch\b
  example: The recipe lacks the upstream patch for GCC 13.
  near_miss: Here is a patch that renames the option.

- name: patch-trouble-in-title
  detail: apply
  strength: symptom
  where: title
  pattern:
    - \bpatch(es|ing)?\b.*(\bfail|not appl|n't appl|not be applied|no longer appl|broken)
    - (fail\w*|unable|cannot|can't|error) (to |when |while |at |in )?(apply(ing)? (\S+ ){0,2})?patch(es|ing)?\b
  unless: monkey|mock|image|extract|patch (release|version)|kustomize
  example: The zlib patch no longer applies
  near_miss: Extracting image patches fails on the GPU

- name: patch-needed-in-title
  detail: needed
  strength: hint
  where: title
  pattern: (needs?|missing|requires?) (a |the )?(\S+ )?patch(es)?\b
  example: The clang build needs a patch
  near_miss: Patch release 2.1.1
