- name: missing-dependency-symptom
  strength: symptom
  pattern: 'No module named|\.h: No such file|cannot find -l'
